/** Export and import, of the same file that `dotcade scores` writes. */
import { ScreenKind } from "../../../../src/screens/screen"
import { backupOf, formatBackup, parseBackup } from "../../../firmware/flash/backup"
import { describeScores } from "../../../firmware/flash/restore"
import { simulator } from "../machine/state"
import { download, textOfFile } from "../ui/files"

/** Returns an account of what it did. */
export async function importBackup(file: File): Promise<string> {
  const { name } = file
  const result = simulator.importBackup(parseBackup(await textOfFile(file), name), name, (changes) =>
    confirm(`Use the settings of ${name} as well as its scores? That changes:\n\n${changes.join("\n")}`),
  )
  const lines = describeScores(result)
  const isBusy = simulator.playerMachine && simulator.playerMachine.kind !== ScreenKind.Attract
  if (result.replacedSettings)
    lines.push(
      `Changed ${result.settingChanges.join(", ")}${isBusy ? ", from the next title screen on" : ""}.`,
    )
  else if (result.settingChanges.length) lines.push("Your settings are as they were.")
  if (result.leavesOutPicture) lines.push("Its picture settings are for another board, and were left out.")
  return lines.join("\n")
}

export function exportBackup(): void {
  const { board } = simulator.firmware
  download(`dotcade-${board.name}-scores.json`, formatBackup(backupOf(simulator.store.read(), board)))
}
