import "./make.css"
import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { SETTINGS_FILE, subfolderOf } from "../../../content/folder/files"
import type { Fault } from "../../../support/errors"
import { checkFolder, faults } from "../folder/checking"
import { editorOf, FileLink, pickedFile, pickFile } from "../folder/open-file"
import { changeStatus } from "../folder/preview"
import { folder, isReadOnly, redo, saveState, steps, undo, unreadableKeys } from "../folder/work"
import { WORK_KEY } from "../folder/work-store"
import { goTo, section } from "../places"
import { ShareButton } from "../share/share-button"
import { Icon } from "../ui/icon"
import { lazy } from "../ui/lazy"
import { NoticeLine } from "../ui/notice"
import { scrollToTop } from "../ui/parts"
import { FaultyFiles } from "./faulty-files"
import { downloadZip } from "./files/transfer"
import { GameEditor } from "./game/game-editor"
import { ColourEditor } from "./look/colour-editor"
import { NamesEditor } from "./look/names-editor"
import { PixelEditor } from "./look/pixel-editor"
import { MazeEditor } from "./maze/maze-editor"
import { openFileIn } from "./own-files"
import { canEditSettings, settingsNotice } from "./settings"
import { SoundEditor } from "./sound/sound-editor"

/** CodeMirror is fetched only for the editors that use it. */
const EDITORS: Record<string, { label: string; Editor: () => VNode }> = {
  maze: { label: "Maze", Editor: MazeEditor },
  pictures: { label: "Pictures", Editor: PixelEditor },
  colours: { label: "Colours", Editor: ColourEditor },
  title: { label: "Title", Editor: NamesEditor },
  sound: { label: "Sound", Editor: SoundEditor },
  game: { label: "Game", Editor: GameEditor },
  brain: {
    label: "Brain",
    Editor: lazy(async () => (await import("./code/code-editor")).BrainEditor),
  },
  bot: {
    label: "Bot",
    Editor: lazy(async () => (await import("./code/code-editor")).BotEditor),
  },
  files: {
    label: "Files",
    Editor: lazy(async () => (await import("./files/files-editor")).FilesEditor),
  },
}

/** Coming back to Make opens the editor that was last in use. */
let openName = "maze"

function onUndoKeys(event: KeyboardEvent): void {
  const key = event.key.toLowerCase()
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return
  event.preventDefault()
  if (key === "y" || event.shiftKey) redo()
  else undo()
}

/** A browser's Edit menu, or a phone's keyboard, would otherwise undo from the text box's own history. */
function onUndoCommand(event: InputEvent): void {
  if (event.inputType !== "historyUndo" && event.inputType !== "historyRedo") return
  event.preventDefault()
  if (event.inputType === "historyUndo") undo()
  else redo()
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
  if (saveState.value === "stored" || unreadableKeys.value.includes(WORK_KEY)) return null
  return (
    <p id="keeping" class="notice failed" role="alert">
      This browser's storage is full or turned off, so your latest changes last only until you{" "}
      {saveState.value === "tab" ? "close this tab" : "reload or leave"}.{" "}
      <button class="small" onClick={() => downloadZip(folder.value)}>
        Download them as a zip
      </button>
    </p>
  )
}

/** Whether the open editor lists this fault itself. */
function isInView({ file: path, field }: Fault): boolean {
  const subfolder = subfolderOf(path)
  if (openName === "files") return true
  if (editorOf(path, field) !== openName) return false
  return !subfolder || openFileIn(subfolder, pickedFile[subfolder].value)?.path === path
}

function faultyFileOf(editor: string): string | undefined {
  return faults.value.find(({ file, field }) => editorOf(file, field) === editor)?.file
}

/** An editor that is marked as having a fault opens on the file that has it. */
function openEditor(editor: string): void {
  const path = faultyFileOf(editor)
  if (path) pickFile(path)
  goTo(`make/${editor}`)
}

export function MakePlace(): VNode {
  useEffect(() => {
    checkFolder().catch(({ message }: Error) => (changeStatus.value = message))
  }, [folder.value])
  useEffect(() => {
    addEventListener("keydown", onUndoKeys)
    addEventListener("beforeinput", onUndoCommand)
    return () => {
      removeEventListener("keydown", onUndoKeys)
      removeEventListener("beforeinput", onUndoCommand)
    }
  }, [])
  if (Object.hasOwn(EDITORS, section.value)) openName = section.value
  const { Editor } = EDITORS[openName]
  useEffect(scrollToTop, [openName])
  const isEditable = canEditSettings()
  useEffect(() => settingsNotice.say(""), [isEditable])
  return (
    <>
      <div class="editors">
        <div class="tabs" role="navigation" aria-label="Editors">
          {Object.entries(EDITORS).map(([name, { label }]) => (
            <a
              href={`#make/${name}`}
              aria-current={name === openName && "page"}
              onClick={() => openEditor(name)}
            >
              {label}
              {faultyFileOf(name) && <i role="img" aria-label="has a fault" />}
            </a>
          ))}
        </div>
        <select
          id="editor"
          aria-label="Editor"
          value={openName}
          onChange={(event) => openEditor(event.currentTarget.value)}
        >
          {Object.entries(EDITORS).map(([name, { label }]) => (
            <option value={name}>{faultyFileOf(name) ? `Fault: ${label}` : `Edit: ${label}`}</option>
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
        <button
          id="download-work"
          class="small"
          aria-label="Download your work"
          title="Download your work as a zip"
          onClick={() => downloadZip(folder.value)}
        >
          <Icon name="download" /> <span>Download</span>
        </button>
        <ShareButton />
      </div>
      <WhereWorkIs />
      {!isEditable && openName !== "files" && (
        <p class="notice failed">
          The settings cannot be changed until the text of{" "}
          <FileLink path={SETTINGS_FILE}>{SETTINGS_FILE}</FileLink> is mended.
        </p>
      )}
      {!isEditable && <NoticeLine id="settings-notice" of={settingsNotice} />}
      <FaultyFiles faults={faults.value.filter((fault) => !isInView(fault))} effect="no change can run yet" />
      <Editor />
    </>
  )
}
