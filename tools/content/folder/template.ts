/** The folder that `dotcade new` writes, and that the page starts from. */
import * as z from "zod"
import { assetNames, assetText } from "../assets"
import { BUILT_IN_BRAINS } from "../built-in-brains"
import { builtInMazeNames } from "../maze/built-in"
import { BUILT_IN_TEMPERS } from "../temper-file"
import { Folder, SCHEMA_FILE } from "./files"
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

export function newFolder(): Folder {
  const texts: [string, string][] = [
    ...assetNames(TEMPLATE, "").map((path): [string, string] => [path, assetText(`${TEMPLATE}/${path}`)]),
    ...COPIED.map((path): [string, string] => [path, assetText(`assets/${path}`)]),
    [SCHEMA_FILE, schemaForEditors()],
  ]
  return new Map(texts)
}
