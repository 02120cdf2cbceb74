/** The one choice of board that Play and Build share. It is kept in dotcade.json wherever that can name it. */
import { batch, computed, signal } from "@preact/signals"
import { assetNames, assetText } from "../../../content/assets"
import { fileCalled, Folder, SETTINGS_FILE } from "../../../content/folder/files"
import { fieldOf, isEditable, withField } from "../../../support/json-fields"
import { pathOfCopy } from "../build/copy-path"
import { editOutsideUndo, folder, isReadOnly, textOf } from "../folder/work"
import { setInAddress } from "../ui/address"
import { remembered } from "../ui/remembered"
import { boards } from "./state"

/** It is read here without the manifest's schema, whose library Play would have to wait for. */
const DEFAULT_BOARD = fieldOf(assetText("devicescript.json"), ["defaultBoard"])

/** What dotcade.json says: a built-in board's name, or the path of a board file. */
const boardInFolder = signal("")
/** A board that was asked for by the address or the command, or that was picked since the page opened. */
const requestedBoard = signal<string | undefined>(undefined)

export const hasPickedBoard = remembered("has-picked-board", false)

function boardNamedIn(settings: string): string {
  return String(fieldOf(settings, ["board"]) ?? DEFAULT_BOARD)
}

/** A board is named after its file. */
function nameOf(board: string): string {
  return board.replace(/^.*\/|\.json$/g, "")
}

export function isBuiltIn(name: string): boolean {
  return assetNames("boards", ".json").includes(`${name}.json`)
}

/** The folder's own board file, if that is what is chosen. */
export const chosenBoardFile = computed(() =>
  requestedBoard.value ? undefined : fileCalled(folder.value, boardInFolder.value),
)

/** The chosen board's name. A site may lack the built-in board that a folder names, and then offers its first. */
export const chosenBoard = computed(() => {
  const name = requestedBoard.value ?? nameOf(boardInFolder.value)
  return chosenBoardFile.value || boards.value.includes(name) ? name : boards.value[0]
})

/** A new folder names the default board, which is nobody's choice until they have picked it. */
export const isBoardDecided = computed(
  () =>
    hasPickedBoard.value ||
    requestedBoard.value !== undefined ||
    boardInFolder.value !== DEFAULT_BOARD ||
    boards.value.length === 1 ||
    isReadOnly.value,
)

/** The machine can run only the site's boards, so a copy of one runs as its original. */
export const boardToRun = computed(
  () =>
    boards.value.find((name) => name === chosenBoard.value || pathOfCopy(name) === chosenBoardFile.value) ??
    boards.value[0],
)

/** The address keeps the request, so that it outlasts a reload. */
function request(name: string | undefined): void {
  requestedBoard.value = name
  setInAddress("board", name)
}

function saveInFolder(board: string): void {
  editOutsideUndo(SETTINGS_FILE, (text) => (isEditable(text) ? withField(text, ["board"], board) : text), {
    changesGame: false,
  })
}

/** Takes the name of one of the site's boards. */
export function chooseBoard(name: string): void {
  hasPickedBoard.value = true
  if (isBuiltIn(name) && !isReadOnly.value) saveInFolder(name)
  request(name)
}

export function chooseBoardFile(path: string): void {
  hasPickedBoard.value = true
  saveInFolder(path)
  request(undefined)
}

/** Sets the first choice, and then follows dotcade.json, which a zip or another tab may change. */
export function startBoardChoice(siteFolder: Folder): void {
  const [first] = boards.value
  const siteSettings = textOf(SETTINGS_FILE, siteFolder)
  // If the site's own folder does not name its first board, that board was given with --board.
  const given = nameOf(boardNamedIn(siteSettings)) === first ? undefined : first
  const inAddress = new URLSearchParams(location.search).get("board")
  requestedBoard.value = boards.value.find((name) => name === inAddress) ?? given
  boardInFolder.value = boardNamedIn(textOf(SETTINGS_FILE))
  folder.subscribe(() => {
    const settings = textOf(SETTINGS_FILE)
    if (!isEditable(settings) || boardNamedIn(settings) === boardInFolder.value) return
    batch(() => {
      boardInFolder.value = boardNamedIn(settings)
      request(undefined)
    })
  })
}
