import "./make.css"
import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { checkFolder, faults } from "../folder/checking"
import { changeNews } from "../folder/preview"
import { folder, isReadOnly, redo, safety, steps, undo } from "../folder/work"
import { goTo, section } from "../places"
import { Icon } from "../ui/icon"
import { lazy } from "../ui/lazy"
import { scrollToTop } from "../ui/parts"
import { downloadZip } from "./files/transfer"
import { GameEditor } from "./game/game-editor"
import { ColourEditor } from "./look/colour-editor"
import { NamesEditor } from "./look/names-editor"
import { PixelEditor } from "./look/pixel-editor"
import { MazeEditor } from "./maze/maze-editor"
import { canEditSettings } from "./settings"
import { SoundEditor } from "./sound/sound-editor"

/** `files` picks those whose faults the editor shows. CodeMirror is fetched only for the editors that use it. */
const EDITORS: Record<string, { label: string; files: RegExp; Editor: () => VNode }> = {
  maze: { label: "Maze", files: /^mazes\//i, Editor: MazeEditor },
  pictures: { label: "Pictures", files: /^sprites\./i, Editor: PixelEditor },
  colours: { label: "Colours", files: /^palette\./i, Editor: ColourEditor },
  title: { label: "Title", files: /^dotcade\.json/i, Editor: NamesEditor },
  sound: { label: "Sound", files: /^tunes\./i, Editor: SoundEditor },
  game: { label: "Game", files: /^tempers\./i, Editor: GameEditor },
  brain: {
    label: "Brain",
    files: /^brains\//i,
    Editor: lazy(async () => (await import("./code/code-editor")).BrainEditor),
  },
  bot: {
    label: "Bot",
    files: /^bots\//i,
    Editor: lazy(async () => (await import("./code/code-editor")).BotEditor),
  },
  files: {
    label: "Files",
    files: /./,
    Editor: lazy(async () => (await import("./files/files-editor")).FilesEditor),
  },
}

/** Coming back to Make opens the editor that was last in use. */
let openName = "maze"

function onUndoKeys(event: KeyboardEvent): void {
  const key = event.key.toLowerCase()
  // CodeMirror has taken the key if it has undone something itself.
  if (!(event.ctrlKey || event.metaKey) || event.defaultPrevented || (key !== "z" && key !== "y")) return
  event.preventDefault()
  if (key === "y" || event.shiftKey) redo()
  else undo()
}

function WhereWorkIs(): VNode | null {
  if (isReadOnly.value)
    return (
      <p id="keeping" class="notice">
        These are your files on disk. The page shows them and never changes them: save in your own editor, and
        the change appears here. To edit in the page, run <code>dotcade play</code> with no files, and open
        their zip.
      </p>
    )
  if (safety.value === "stored") return null
  return (
    <p id="keeping" class="notice failed" role="alert">
      This browser's storage is full or turned off, so your latest changes last only until you{" "}
      {safety.value === "tab" ? "close this tab" : "reload or leave"}.{" "}
      <button class="small" onClick={() => downloadZip(folder.value)}>
        Download them as a zip
      </button>
    </p>
  )
}

export function MakePlace(): VNode {
  useEffect(() => {
    checkFolder().catch(({ message }: Error) => (changeNews.value = message))
  }, [folder.value])
  useEffect(() => {
    addEventListener("keydown", onUndoKeys)
    return () => removeEventListener("keydown", onUndoKeys)
  }, [])
  if (Object.hasOwn(EDITORS, section.value)) openName = section.value
  const { Editor } = EDITORS[openName]
  useEffect(scrollToTop, [openName])
  const faulty = faults.value.map(({ file }) =>
    Object.keys(EDITORS).find((name) => EDITORS[name].files.test(file)),
  )
  return (
    <>
      <div class="editors">
        <div class="tabs" role="navigation" aria-label="Editors">
          {Object.entries(EDITORS).map(([name, { label }]) => (
            <a href={`#make/${name}`} aria-current={name === openName && "page"}>
              {label}
              {faulty.includes(name) && <i role="img" aria-label="has a fault" />}
            </a>
          ))}
        </div>
        <select
          id="editor"
          aria-label="Editor"
          value={openName}
          onChange={(event) => goTo(`make/${event.currentTarget.value}`)}
        >
          {Object.entries(EDITORS).map(([name, { label }]) => (
            <option value={name}>{`Edit: ${label}${faulty.includes(name) ? " (has a fault)" : ""}`}</option>
          ))}
        </select>
        <button
          id="undo"
          class="small"
          aria-label="Undo"
          title="Undo (Ctrl+Z)"
          disabled={!steps.value.done.length}
          onClick={undo}
        >
          <Icon name="undo" />
        </button>
        <button
          id="redo"
          class="small"
          aria-label="Redo"
          title="Redo (Ctrl+Shift+Z)"
          disabled={!steps.value.undone.length}
          onClick={redo}
        >
          <Icon name="redo" />
        </button>
      </div>
      <WhereWorkIs />
      {!canEditSettings() && openName !== "files" && (
        <p class="notice failed">
          The settings cannot be changed until the text of dotcade.json is mended, under{" "}
          <a href="#make/files">Files</a>.
        </p>
      )}
      <Editor />
    </>
  )
}
