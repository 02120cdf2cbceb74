/**
 * Finds what was handed in, in the files, folders and zips that a user gives. Whatever cannot be played is
 * listed too, with the cause, so that nobody in a class goes missing from its results.
 */
import { join } from "pathe"
import { UserError } from "../support/errors"
import { decodeText } from "../support/text"
import { readZip } from "../support/zip"

const MEGABYTE = 1 << 20
const MAX_SUBMISSIONS = 10_000
const LARGEST_ZIP = 256 * MEGABYTE
export const LARGEST_CODE = MEGABYTE
/** A class's zip may hold a zip from each student. */
const MAX_NESTED_ZIPS = 2

export const CODE = /\.m?[tj]s$/i
const ONLY_TYPES = /\.d\.ts$/i
export const ZIP = /\.zip$/i
/** Matches what operating systems, editors and other tools leave in a folder. */
const CLUTTER =
  /^(\._.*|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini|\.git.*|\.dotcade.*|\.vscode|\.idea|node_modules)$/i

export interface Submission {
  /** For a file in a zip, this goes on through the zip as if that were a folder. */
  path: string
  /** How many parts at the end of the path lie inside what the user gave. A file that was given itself has one. */
  depth: number
  /** The innermost zip that holds it. */
  zip?: string
  text?: string
  /** Why it cannot be played, if it has no text. */
  failure?: string
}

/** A thing on a disk, in a zip or dropped on the page. One that is neither a folder nor a file has only a name. */
export interface Item {
  name: string
  /** On a disk, several paths may lead to the same item. */
  realPath?: string
  list?: () => Promise<Item[]>
  file?: () => Promise<{ size: number; read: () => Promise<Uint8Array> }>
}

/** An item that the user gave, and the path that names it in the results. */
export interface Given {
  path: string
  item: Item
}

/** Arranges files in folders, by their paths. The path of a folder ends in "/", so its last part is empty. */
export function itemsAt(files: [path: string, file: Item["file"]][]): Item[] {
  const items: Item[] = []
  const folders = new Map<string, typeof files>()
  for (const [path, file] of files) {
    const [name, ...rest] = path.replace(/^(\.{0,2}\/)+/, "").split("/")
    if (rest.length) {
      if (!folders.has(name)) folders.set(name, [])
      folders.get(name)!.push([rest.join("/"), file])
    } else if (name) items.push({ name, file })
  }
  return [...items, ...[...folders].map(([name, inside]) => ({ name, list: async () => itemsAt(inside) }))]
}

async function itemsInZip(zip: Uint8Array, path: string): Promise<Item[]> {
  const files = [...(await readZip(zip, path, LARGEST_ZIP))]
  return itemsAt(
    files.map(([inside, bytes]) => [inside, async () => ({ size: bytes.length, read: async () => bytes })]),
  )
}

/** Names that read alike, such as "1.ts" and "01.ts", still get one order, however a disk or a browser lists them. */
export function inOrder(one: string, other: string): number {
  return one.localeCompare(other, "en", { numeric: true }) || Number(one > other) - Number(one < other)
}

/** Where an item is. `depth` is 0 for what the user gave, and `zips` are the zips that hold the item. */
interface Place {
  path: string
  depth: number
  zips: string[]
}

/** Returns the text of a file of code, or the items in a folder or a zip. Throws if the item is none of those. */
async function open({ name, list, file }: Item, { path, depth, zips }: Place): Promise<string | Item[]> {
  const refusal = (cause: string): UserError => new UserError(`${path}: ${cause}`)
  const bytesUpTo = async (limit: number): Promise<Uint8Array> => {
    if (!file) throw refusal("this is a link or a device, so put the file itself in its place")
    const { size, read } = await file()
    if (size > limit) throw refusal(`too large, the limit is ${limit / MEGABYTE} MB`)
    return read()
  }
  const withoutClutter = (items: Item[]): Item[] => {
    const kept = items.filter((item) => !CLUTTER.test(item.name))
    if (!kept.length) throw refusal(`there is no .ts or .js file in this ${list ? "folder" : "zip"}`)
    return kept.sort((a, b) => inOrder(a.name, b.name))
  }

  if (depth && name.startsWith(".")) throw refusal("it is hidden, so take the dot from the start of its name")
  if (list) return withoutClutter(await list())
  if (ZIP.test(name)) {
    if (zips.length === MAX_NESTED_ZIPS) throw refusal("this zip is inside two others, so unpack it first")
    return withoutClutter(await itemsInZip(await bytesUpTo(LARGEST_ZIP), path))
  }
  if (depth && file && !CODE.test(name))
    throw refusal("its name does not end in .ts or .js, so it was not played")
  if (depth && ONLY_TYPES.test(name)) throw refusal("a .d.ts file holds only types, so it was not played")
  return decodeText(await bytesUpTo(LARGEST_CODE))
}

/** `seen` holds the real paths that are not to be listed, and gains each one that is. */
async function* submissionsAt(item: Item, place: Place, seen: Set<string>): AsyncGenerator<Submission> {
  if (item.realPath && seen.has(item.realPath)) return
  if (item.realPath) seen.add(item.realPath)
  const { path, depth, zips } = place
  const submission = { path, depth: Math.max(depth, 1), zip: zips.at(-1) }
  let content
  try {
    content = await open(item, place)
  } catch (error) {
    const { message } = error as Error
    yield {
      ...submission,
      failure: error instanceof UserError ? message : `${path}: it could not be read: ${message}`,
    }
    return
  }
  if (typeof content === "string") return yield { ...submission, text: content }
  const inside = { depth: depth + 1, zips: item.list ? zips : [...zips, path] }
  for (const each of content) yield* submissionsAt(each, { ...inside, path: join(path, each.name) }, seen)
}

/** Lists each file once, however many of the given paths lead to it. It leaves out the real paths in `except`. */
export async function submissionsIn(given: Given[], except: string[] = []): Promise<Submission[]> {
  const submissions: Submission[] = []
  const seen = new Set(except)
  for (const { path, item } of given) {
    for await (const each of submissionsAt(item, { path, depth: 0, zips: [] }, seen)) {
      if (submissions.length === MAX_SUBMISSIONS)
        throw new UserError(`${path}: too many files, the limit is ${MAX_SUBMISSIONS.toLocaleString("en")}`)
      submissions.push(each)
    }
  }
  // With one path and nothing in it, there is no class to report on.
  const [first] = submissions
  if (given.length === 1 && first?.path === given[0].path && first.failure) throw new UserError(first.failure)
  return submissions
}
