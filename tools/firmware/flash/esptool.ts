import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { UserError } from "../../support/errors"
import { FlashImage } from "./images"

/** Version 5 installs the first, and earlier ones the second. Both take `write_flash`. */
const COMMANDS = ["esptool", "esptool.py"]

/** Its output, which shows the progress, is passed on as it comes. Returns nothing if it is not installed. */
async function run(command: string, args: string[]): Promise<{ code: number; output: string } | undefined> {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"] })
  let output = ""
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk: Buffer) => {
      output += chunk.toString()
      process.stdout.write(chunk)
    })
  }
  try {
    const [code] = (await once(child, "close")) as [number]
    return { code, output }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined
    throw error
  }
}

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

export async function flashWithEsptool(chip: string, image: FlashImage, port?: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "dotcade-"))
  const file = join(folder, "dotcade.bin")
  try {
    writeFileSync(file, image.bytes)
    const args = [
      "--chip",
      chip,
      ...(port ? ["--port", port] : []),
      "write_flash",
      `0x${image.address.toString(16)}`,
      file,
    ]
    for (const command of COMMANDS) {
      const result = await run(command, args)
      if (result?.code === 0) return
      if (result) throw new UserError(advice(chip, result.output))
    }
    throw new UserError(
      'esptool is not installed: run "pip install esptool", and make sure that it is on your PATH',
    )
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
