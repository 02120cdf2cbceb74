/** The folder that `dotcade new` writes, and that the page starts from. */
import { z } from "zod"
import { spritesAsPng } from "../art/picture-png"
import { BUILT_IN_SPRITES } from "../art/sprites"
import { BUILT_IN_ARTWORK } from "../artwork"
import { assetNames, assetText } from "../assets"
import { BUILT_IN_BRAINS } from "../brains/built-in"
import { builtInMazeNames } from "../maze/built-in"
import { BUILT_IN_TEMPERS } from "../temper-file"
import { FolderFiles, SCHEMA_FILE } from "./files"
import { settingsSchema } from "./settings"

const TEMPLATE = "assets/folder"
/** The folder starts with copies of these, so that the built-in look and sound are there to change. */
const COPIED = ["palette.txt", "sprites.txt", "tunes.txt"]

function schemaForEditors(): string {
  const builtIn = {
    ghosts: BUILT_IN_BRAINS,
    maze: builtInMazeNames(),
    temper: BUILT_IN_TEMPERS.map(({ name }) => name),
  }
  const schema = z.toJSONSchema(settingsSchema(builtIn), { io: "input", target: "draft-7" })
  // Visual Studio Code reads these two, and then accepts in a .json file what Dotcade accepts.
  return `${JSON.stringify({ ...schema, allowComments: true, allowTrailingCommas: true }, null, 2)}\n`
}

/** With `asPng`, the pictures come as a sheet for a paint program in place of text. */
export function newFolder({ asPng = false } = {}): FolderFiles {
  const texts = [
    ...assetNames(TEMPLATE, "")
      .filter((path) => path.includes("."))
      .map((path) => [path, assetText(`${TEMPLATE}/${path}`)]),
    ...COPIED.map((path) => [path, assetText(`assets/${path}`)]),
    [SCHEMA_FILE, schemaForEditors()],
  ]
  const files: FolderFiles = new Map(texts.map(([path, text]) => [path, Buffer.from(text)]))
  if (asPng) {
    const { palette: colours, uses } = BUILT_IN_ARTWORK.sheets
    files.delete("sprites.txt")
    files.set("sprites.png", spritesAsPng(BUILT_IN_SPRITES, { colours, uses }))
  }
  return files
}
