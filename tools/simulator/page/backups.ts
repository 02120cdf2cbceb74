/** Export and import, of the same file that `dotcade scores` writes. */
import { backupOf, formatBackup, parseBackup } from "../../firmware/flash/backup"
import { describeScores } from "../../firmware/flash/restore"
import { ScreenKind } from "../../../src/screens/screen"
import { PageStation } from "./cartridges"
import { action, button, download, onFileChosen, say } from "./dom"

function importBackup(station: PageStation, text: string, file: string): void {
  const result = station.importBackup(parseBackup(text, file), file, (changes) =>
    confirm(`Use the settings of ${file} as well as its scores? That changes:\n\n${changes.join("\n")}`),
  )
  const lines = describeScores(result)
  const isBusy = station.own && station.own.kind !== ScreenKind.Attract
  if (result.replacedSettings)
    lines.push(
      `Changed ${result.settingChanges.join(", ")}${isBusy ? ", from the next title screen on" : ""}.`,
    )
  else if (result.settingChanges.length) lines.push("Your settings are as they were.")
  if (result.leavesOutPicture) lines.push("Its picture settings are for another board, and were left out.")
  say(lines.join("\n"))
}

export function connectBackups(station: PageStation): void {
  button("export").onclick = action(() => {
    const { board } = station.cartridge
    download(`dotcade-${board.name}-scores.json`, formatBackup(backupOf(station.store.read(), board)))
  })
  onFileChosen("import", "backup", (text, file) => importBackup(station, text, file))
}
