import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { UserError } from "../../support/errors"
import { inScratchFolder } from "../../support/files"
import { FlashImage } from "./images"
import { hex, runProgram } from "./programs"

/** Version 5 installs the first, and earlier ones the second. Both take `write_flash` and `read_flash`. */
const COMMANDS = ["esptool", "esptool.py"]

function advice(chip: string, output: string): string {
  if (/permission denied|access is denied/i.test(output)) {
    return "no permission to use the serial port: close other programs that have it, or on Linux join the dialout group and log in again"
  }
  if (/could not (open|connect)|failed to connect|found 0 serial ports|no serial data/i.test(output)) {
    // Once the runtime runs, an S3's own USB port ignores esptool's reset signals.
    if (chip === "esp32s3")
      return "no ESP32 answered: use the socket marked UART; or hold BOOT, tap RESET, flash again (the port's name may change), and tap RESET once more"
    return "no ESP32 answered: check the cable, hold BOOT while it connects, or name the port with --port"
  }
  return "esptool failed; its own message is above"
}

export async function runEsptool(chip: string, port: string | undefined, task: string[]): Promise<void> {
  for (const command of COMMANDS) {
    const result = await runProgram(command, ["--chip", chip, ...(port ? ["--port", port] : []), ...task])
    if (result?.code === 0) return
    if (result) throw new UserError(advice(chip, result.output))
  }
  throw new UserError(
    'esptool is not installed: run "pip install esptool", and make sure that it is on your PATH',
  )
}

export function flashWithEsptool(chip: string, image: FlashImage, port?: string): Promise<void> {
  return inScratchFolder((folder) => {
    const file = join(folder, "dotcade.bin")
    writeFileSync(file, image.bytes)
    return runEsptool(chip, port, ["write_flash", hex(image.address), file])
  })
}
