/** A personal folder as a zip file. */
import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate"
import { UserError } from "../../support/errors"
import { FolderFiles, isArcadeFile, isLeftByEditor, MAX_FILES, SETTINGS_FILE, SUBFOLDERS } from "./files"

const MAX_UNPACKED_BYTES = 8 * 1024 * 1024
const TOO_LARGE = "it unpacks to more than the limit of 8 MB"
const DAMAGED = "this is not a zip file, or it is damaged or locked with a password"
/** A piece can unpack to about a thousand times this, which bounds the work that a false size can cause. */
const PIECE_BYTES = 4096

export function zipOfFolder(files: FolderFiles): Uint8Array {
  return zipSync(Object.fromEntries(files))
}

/** Returns the size that the zip's directory claims for each entry. */
function listedSizes(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>()
  let total = 0
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if ((total += originalSize) > MAX_UNPACKED_BYTES) throw new UserError(TOO_LARGE)
      if (sizes.has(name)) throw new UserError(DAMAGED)
      sizes.set(name, originalSize)
      return false
    },
  })
  return sizes
}

/** Unpacks the zip, counting the bytes that really come out, since its directory may lie. */
function unpack(zip: Uint8Array): [name: string, bytes: Uint8Array][] {
  const sizes = listedSizes(zip)
  const pieces = new Map<string, Uint8Array[]>()
  let total = 0
  const stream = new Unzip((entry) => {
    pieces.set(entry.name, [])
    entry.ondata = (error, piece) => {
      if (error) throw error
      if ((total += piece.length) > MAX_UNPACKED_BYTES) throw new UserError(TOO_LARGE)
      pieces.get(entry.name)!.push(piece)
    }
    entry.start()
  })
  stream.register(UnzipInflate)
  for (let at = 0; at < zip.length; at += PIECE_BYTES)
    stream.push(zip.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= zip.length)
  return [...sizes].map(([name, size]) => {
    const bytes = Buffer.concat(pieces.get(name) ?? [])
    if (bytes.length !== size) throw new UserError(DAMAGED)
    // Some Windows programs write backslashes, and some others start each name with "./".
    return [name.replaceAll("\\", "/").replace(/^\.\//, ""), bytes]
  })
}

function isInFolder(path: string): boolean {
  const parts = path.split("/")
  return parts.length === 1 || (parts.length === 2 && Object.hasOwn(SUBFOLDERS, parts[0].toLowerCase()))
}

/** People zip either the files or the folder that holds them. */
function arcadeIn(entries: [string, Uint8Array][]): FolderFiles {
  const files = entries.filter(([path]) => !path.endsWith("/") && !isLeftByEditor(path))
  const holders = files.flatMap(([path]) => {
    const parts = path.split("/")
    const length = [2, 1].find(
      (count) => count <= parts.length && isArcadeFile(parts.slice(-count).join("/")),
    )
    return length
      ? [
          parts
            .slice(0, -length)
            .map((part) => `${part}/`)
            .join(""),
        ]
      : []
  })
  const [root] = holders.sort((one, other) => one.length - other.length)
  if (root === undefined) throw new UserError(`it has no ${SETTINGS_FILE}, nor any other file of an arcade`)
  if (holders.some((holder) => !holder.startsWith(root)))
    throw new UserError("it holds more than one arcade. Zip the folder of only one")
  const inside = files
    .filter(([path]) => path.startsWith(root) && isInFolder(path.slice(root.length)))
    .map(([path, bytes]) => [path.slice(root.length), bytes] as const)
  if (inside.length > MAX_FILES)
    throw new UserError(`it has ${inside.length} files, and the limit is ${MAX_FILES}`)
  return new Map(inside)
}

/** `source` names the zip in messages. */
export function folderOfZip(zip: Uint8Array, source: string): FolderFiles {
  try {
    return arcadeIn(unpack(zip))
  } catch (error) {
    throw new UserError(`${source}: ${error instanceof UserError ? error.message : DAMAGED}`)
  }
}
