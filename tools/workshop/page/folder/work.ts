/** The folder that the page shows and edits, with undo. */
import { batch, signal } from "@preact/signals"
import { Folder, textIn } from "../../../content/folder/files"
import { PackedFiles, unpackFiles } from "../../../site-format/firmware-file"
import { fetchJson } from "../ui/site-files"
import { load, save } from "../ui/storage"
import { Changes, rebased } from "./merge"
import {
  changesBetween,
  EARLIER_KEY,
  isUnreadable,
  SaveState,
  withChanges,
  WORK_KEY,
  WorkStore,
} from "./work-store"

const MAX_UNDO_STEPS = 200

interface Step {
  /** What Undo or Redo does to the folder, once the steps after this one have been taken. */
  changes: Changes
  group?: unknown
}

export const folder = signal<Folder>(new Map())
/** The page never writes the user's files on disk. It only shows them. */
export const isReadOnly = signal(false)
export const saveState = signal<SaveState>("stored")
export const steps = signal<Record<"done" | "undone", Step[]>>({ done: [], undone: [] })
/** Whether the folder's latest change was made in another tab. */
export let wasChangedElsewhere = false
/** The versions whose edit does not affect the game, so that the machine need not restart. */
export const versionsWithSameGame = new WeakSet<Folder>()
/** The keys of the browser's entries that are damaged, or that a later Dotcade wrote. */
export const unreadableKeys = signal<string[]>([])

let store: WorkStore

/** The site's own folder, or the files that `dotcade play` is watching. */
export async function fetchFolder(): Promise<Folder> {
  return unpackFiles(await fetchJson<PackedFiles>("folder.json")) as Folder
}

/** `shared` is the arcade of a link that is being visited. Any changes to it outlast a reload. */
export function openBrowserWork(starting: Folder, shared?: Folder): void {
  store = new WorkStore(starting)
  if (shared && !load(WORK_KEY)) store.write(changesBetween(store.read(), shared))
  showStored(false)
  findUnreadable()
  addEventListener("storage", ({ key }) => key === WORK_KEY && takeOtherTabsChanges())
  addEventListener("pageshow", takeOtherTabsChanges)
  addEventListener("beforeunload", (event) => saveState.value !== "stored" && event.preventDefault())
}

/** The steps as they apply after another tab's change. They end before the first that would undo any of it. */
function rebasedSteps(all: Step[], older: Folder, newer: Folder): Step[] {
  const kept: Step[] = []
  for (const step of all.toReversed()) {
    const changes = rebased(step.changes, older, newer)
    if (!changes) break
    kept.unshift({ ...step, changes })
    older = withChanges(older, step.changes)
    newer = withChanges(newer, changes)
  }
  return kept
}

/** Every write calls this first, since the browser may not yet have told this tab of another's change. */
function takeOtherTabsChanges(): void {
  const [older, newer] = [folder.value, store.read()]
  if (!changesBetween(older, newer).size) return
  const { done, undone } = steps.value
  steps.value = { done: rebasedSteps(done, older, newer), undone: rebasedSteps(undone, older, newer) }
  showStored(true)
}

function showStored(isFromElsewhere: boolean, changesGame = true): void {
  wasChangedElsewhere = isFromElsewhere
  const files = store.read()
  if (!changesGame) versionsWithSameGame.add(files)
  batch(() => {
    folder.value = files
    saveState.value = store.saveState
    // An entry that has just been written is known to be good, and need not be read again at every stroke.
    if (isFromElsewhere || store.saveState !== "stored") findUnreadable()
  })
}

function findUnreadable(): void {
  unreadableKeys.value = [WORK_KEY, EARLIER_KEY].filter(isUnreadable)
}

/** Changes that were waiting in this tab are then stored. */
export function discardUnreadable(key: string): void {
  if (isUnreadable(key)) save(key, "")
  findUnreadable()
  if (store.saveState !== "stored") apply(new Map())
}

/** The site's own folder. */
export function startingFolder(): Folder {
  return store.starting
}

/** With "\n" at the ends of its lines, whatever the file has. It is empty if there is no such file. */
export function textOf(path: string, files = folder.value): string {
  return textIn(files, path).replace(/\r\n?/g, "\n")
}

/** Returns the changes that take these back. */
function apply(changes: Changes): Changes {
  const inverse = new Map([...changes.keys()].map((path) => [path, folder.value.get(path)]))
  store.write(changes)
  showStored(false)
  return inverse
}

/** Edits that follow one another with the same `group`, such as those of one brush stroke, are undone together. */
export function changeFolderTo(files: Folder, group?: unknown): void {
  const shown = folder.value
  const wanted = changesBetween(shown, files)
  if (isReadOnly.value || !wanted.size) return
  batch(() => {
    takeOtherTabsChanges()
    const inverse = apply(rebased(wanted, shown, folder.value) ?? wanted)
    const done = [...steps.value.done]
    const joined = group !== undefined && done.at(-1)?.group === group ? done.pop() : undefined
    done.push({ changes: new Map([...inverse, ...(joined?.changes ?? [])]), group })
    steps.value = { done: done.slice(-MAX_UNDO_STEPS), undone: [] }
  })
}

/** By path: each file's new text, or undefined to delete it. */
export function editFiles(texts: Record<string, string | undefined>, group?: unknown): void {
  changeFolderTo(withChanges(folder.value, new Map(Object.entries(texts))), group)
}

/** Makes a change that Undo and Redo leave alone, by making it in each remembered version of the file too. */
export function editOutsideUndo(
  path: string,
  change: (text: string) => string,
  { changesGame }: { changesGame: boolean },
): void {
  if (isReadOnly.value) return
  takeOtherTabsChanges()
  const text = change(textOf(path))
  if (text === textOf(path)) return
  const changed = (files: Changes): Changes =>
    files.has(path) ? new Map(files).set(path, change(textOf(path, files as Folder))) : files
  const changedStep = ({ changes }: Step): Step => ({ changes: changed(changes) })
  steps.value = { done: steps.value.done.map(changedStep), undone: steps.value.undone.map(changedStep) }
  store.write(new Map([[path, text]]))
  showStored(false, changesGame)
}

function takeStep(from: "done" | "undone", to: "done" | "undone"): void {
  if (isReadOnly.value) return
  batch(() => {
    takeOtherTabsChanges()
    const all = steps.value
    const step = all[from].at(-1)
    if (step)
      steps.value = {
        ...all,
        [from]: all[from].slice(0, -1),
        [to]: [...all[to], { changes: apply(step.changes) }],
      }
  })
}

export function undo(): void {
  takeStep("done", "undone")
}

export function redo(): void {
  takeStep("undone", "done")
}
