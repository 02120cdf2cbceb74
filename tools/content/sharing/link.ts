/**
 * An arcade, and perhaps a saved game, as the fragment of a link: `share/FORMAT/DATA/CHECKSUM`.
 *
 * The data is JSON, deflated against a dictionary of the built-in files, so only what differs from them takes room.
 * Released links depend on that dictionary, so it never changes, even when the built-in files do.
 */
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js"
import { deflateSync, inflateSync } from "fflate"
import * as z from "zod"
import { quoted, UserError } from "../../support/errors"
import { checksumOf } from "../checksums"
import { Folder, makeFolder } from "../folder/files"
import { listingOf } from "../folder/listing"
import builtInFiles from "./dictionary-1.json"
import { LONGEST_LINK, SHARE_PREFIX } from "./link-limits"

export interface Shared {
  files: Folder
  /** The text of a saved game. */
  game?: string
}

const FORMAT = 1
const dictionary = Buffer.from(JSON.stringify(builtInFiles))
/** A message's own punctuation often sticks to the end of a link. */
const PARTS = /^(\d+)\/([\w-]+)\/([\da-f]{8})[^\w%]*(%\w\w)*$/

const dataSchema = z.strictObject({
  /** A file that is not text is in base64url. */
  files: z.array(z.tuple([z.string(), z.union([z.string(), z.strictObject({ bytes: z.string() })])])),
  game: z.string().optional(),
})

export function fragmentOf({ files, game }: Shared): string {
  const data: z.input<typeof dataSchema> = {
    files: [...files].map(([path, content]) => [
      path,
      typeof content === "string" ? content.replace(/\r\n?/g, "\n") : { bytes: toBase64url(content) },
    ]),
    game,
  }
  const text = toBase64url(deflateSync(Buffer.from(JSON.stringify(data)), { dictionary, level: 9 }))
  return `${SHARE_PREFIX}${FORMAT}/${text}/${checksumOf(text)}`
}

function unpack(text: string): Shared {
  try {
    const json = Buffer.from(inflateSync(fromBase64url(text), { dictionary })).toString()
    const { files, game } = dataSchema.parse(JSON.parse(json))
    return {
      files: makeFolder(
        files.map(([path, content]) => [
          path,
          typeof content === "string" ? Buffer.from(content) : fromBase64url(content.bytes),
        ]),
      ),
      game,
    }
  } catch {
    throw new UserError("This link does not hold an arcade. Ask for it again.")
  }
}

/** Deflate shrinks data by at most 1,032 times, so a link of the longest length unpacks to less than a zip may. */
export function readFragment(fragment: string): Shared {
  const rest = fragment.slice(SHARE_PREFIX.length)
  if (parseInt(rest) > FORMAT)
    throw new UserError("A newer Dotcade made this link. Open it on a site that has been updated.")
  if (fragment.length > LONGEST_LINK)
    throw new UserError(
      `This link is longer than the limit of ${LONGEST_LINK.toLocaleString("en-GB")} characters.`,
    )
  const [, format, text, checksum] = PARTS.exec(rest) ?? []
  if (!text) throw new UserError("This link was cut short. Copy the whole of it, or ask for it again.")
  if (Number(format) !== FORMAT || checksum !== checksumOf(text))
    throw new UserError("Part of this link is missing or has been changed. Ask for it again.")
  const shared = unpack(text)
  const { paths } = listingOf([...shared.files.keys()], "This link")
  const stray = [...shared.files.keys()].find((path) => !paths.includes(path) || path.includes("\\"))
  if (stray !== undefined)
    throw new UserError(`This link holds ${quoted(stray)}, which is no part of an arcade.`)
  return shared
}
