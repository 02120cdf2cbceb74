import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js"
import { formatStickFile, parseStickFile, StickFile } from "../../content/stick-file"
import { Machine } from "../../machine/machine"
import { element, say } from "./dom"

const LARGEST_REPLAY = 16 * 1024 * 1024

export function connectReplays(machine: () => Machine | undefined): void {
  const review = (file: StickFile, name: string): void => {
    machine()?.requestReplay(file)
    say(`Replaying ${name}. START pauses; then COIN steps, and held it runs slowly.`)
  }
  const recording = (): StickFile => machine()!.recording!

  element("save").onclick = () => {
    const { ghosts, maze, seed } = recording().choices
    const href = URL.createObjectURL(new Blob([formatStickFile(recording())], { type: "text/plain" }))
    Object.assign(document.createElement("a"), { href, download: `${maze}-${ghosts}-${seed}.stick` }).click()
    URL.revokeObjectURL(href)
  }
  element("review").onclick = () => review(recording(), "your last game")

  const chooser = element<HTMLInputElement>("file")
  element("open").onclick = () => chooser.click()
  chooser.onchange = async () => {
    const [file] = chooser.files!
    try {
      if (file.size > LARGEST_REPLAY) throw new Error(`${file.name}: too large, the limit is 16 MB`)
      review(parseStickFile(legacyHookDecode(await file.arrayBuffer()), file.name), file.name)
    } catch (error) {
      say((error as Error).message)
    }
    chooser.value = ""
  }
}

export function showReplayButtons(machine: Machine): void {
  for (const id of ["save", "review"])
    element<HTMLButtonElement>(id).disabled = !machine.recording?.rounds.length
}
