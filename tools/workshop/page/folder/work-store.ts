/**
 * Keeps the user's folder in the browser. It is one entry, so a write lands whole or not at all. A tab writes only its
 * own changes over what it finds there, so two tabs do not undo each other's work.
 */
import { FileContent, Folder, makeFolder } from "../../../content/folder/files"
import { PackedFiles, packFiles, unpackFiles } from "../../../site-format/firmware-file"
import { arcadeKey } from "../share/visit"
import { siteUrl } from "../ui/site-files"
import { load, save } from "../ui/storage"
import { Changes, isSameFile } from "./merge"

/** Where the latest changes are: with the rest, in this tab's own storage, or only in memory. */
export type SaveState = "stored" | "tab" | "memory"

/** Work that another folder has replaced. */
export interface EarlierWork {
  time: number
  files: Folder
}

const FORMAT = 1
/** One host may serve several people's sites, each under its own path. */
export const OWN_WORK_KEY = `dotcade-work:${siteUrl("").pathname}`
export const WORK_KEY = arcadeKey(OWN_WORK_KEY)
export const EARLIER_KEY = `dotcade-earlier-work:${siteUrl("").pathname}`

export function withChanges(files: Folder, changes: Changes): Folder {
  return makeFolder(
    [...new Map([...files, ...changes])].filter(
      (entry): entry is [string, FileContent] => entry[1] !== undefined,
    ),
  )
}

/** What turns one folder into another. */
export function changesBetween(older: Folder, newer: Folder): Changes {
  const differs = (path: string): boolean => !isSameFile(older.get(path), newer.get(path))
  return new Map([...older.keys(), ...newer.keys()].filter(differs).map((path) => [path, newer.get(path)]))
}

function encode(content: unknown): string {
  return JSON.stringify({ format: FORMAT, content })
}

/** It is undefined if the text is empty, damaged, or from a later Dotcade. */
function decode<Packed, Content>(text: string, unpack: (packed: Packed) => Content): Content | undefined {
  try {
    const { format, content } = JSON.parse(text) as { format: number; content: Packed }
    return format === FORMAT ? unpack(content) : undefined
  } catch {
    return undefined
  }
}

function unpackEarlierWork(all: { time: number; files: PackedFiles }[]): EarlierWork[] {
  return all.map(({ time, files }) => ({ time, files: unpackFiles(files) as Folder }))
}

export function isUnreadable(key: string): boolean {
  const text = load(key)
  return text !== "" && !(key === EARLIER_KEY ? decode(text, unpackEarlierWork) : decode(text, unpackFiles))
}

/** An entry that cannot be read is never written over. */
function replaceEntry(key: string, content: unknown): boolean {
  return !isUnreadable(key) && save(key, encode(content))
}

export class WorkStore {
  saveState: SaveState = "stored"
  /** Changes that the store had no room for. A tab has storage of its own, where they outlast a reload. */
  private waiting: Changes

  /** `starting` is the folder of someone who has changed nothing. */
  constructor(
    readonly starting: Folder,
    private readonly key = WORK_KEY,
  ) {
    this.waiting = decode(load(key, "sessionStorage"), unpackFiles) ?? new Map()
    if (this.waiting.size) this.write(new Map())
  }

  read(): Folder {
    const stored = decode(load(this.key), unpackFiles) as Folder | undefined
    return withChanges(stored ?? this.starting, this.waiting)
  }

  write(changes: Changes): void {
    this.waiting = new Map([...this.waiting, ...changes])
    if (replaceEntry(this.key, packFiles(this.read()))) this.waiting.clear()
    const isInTab = save(this.key, this.waiting.size ? encode(packFiles(this.waiting)) : "", "sessionStorage")
    this.saveState = !this.waiting.size ? "stored" : isInTab ? "tab" : "memory"
  }
}

/** Throws away what was changed on a visit, so that its link opens as it was sent. */
export function forgetVisitorsWork(): void {
  if (WORK_KEY === OWN_WORK_KEY) return
  save(WORK_KEY, "")
  save(WORK_KEY, "", "sessionStorage")
}

/** Newest first. */
export function readEarlierWork(): EarlierWork[] {
  return decode(load(EARLIER_KEY), unpackEarlierWork) ?? []
}

/** Returns whether the browser took it. */
export function writeEarlierWork(all: EarlierWork[]): boolean {
  return replaceEntry(
    EARLIER_KEY,
    all.map(({ time, files }) => ({ time, files: packFiles(files) })),
  )
}
