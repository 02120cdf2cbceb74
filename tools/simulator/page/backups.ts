/** The same file that `dotcade scores` writes. */
import { backupOf, formatBackup, parseBackup, withBackup } from "../../firmware/flash/backup"
import { payloadsOf, storePayloads } from "./browser-store"
import { action, button, download, onFileChosen, say } from "./dom"
import { Station } from "./station"

export function connectBackups(station: Station): void {
  button("export").onclick = action(() => {
    const { name } = station.cartridge.board
    download(`dotcade-${name}-scores.json`, formatBackup(backupOf(payloadsOf(name), name)))
  })
  onFileChosen("import", "backup", async (text, file) => {
    const backup = parseBackup(text, file)
    if (!station.mayCutShort()) return
    const { name } = station.cartridge.board
    station.powerOff()
    storePayloads(name, withBackup(payloadsOf(name), backup, name))
    await station.powerOn()
    say(`The scores of ${file} have joined the tables, and its settings are in use.`)
  })
}
