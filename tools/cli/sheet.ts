import { existsSync, renameSync, statSync } from "node:fs"
import { join } from "node:path"
import { spritesAsPng } from "../content/art/picture-png"
import { SPRITE_NAMES } from "../content/art/sprites"
import { loadFolder } from "../content/folder/disk"
import { UserError } from "../support/errors"
import { writeFile } from "../support/files"

export async function writeSheet(folder: string): Promise<void> {
  const { palette: colours, uses, sprite } = (await loadFolder(folder)).artwork.sheets
  if (!statSync(folder).isDirectory())
    throw new UserError(`${folder}: unpack this zip first, and give its folder`)
  const [png, text, keptText] = ["sprites.png", "sprites.txt", "sprites.txt.bak"].map((name) =>
    join(folder, name),
  )
  const inTheWay = [png, ...(existsSync(text) ? [keptText] : [])].find(existsSync)
  if (inTheWay)
    throw new UserError(`${inTheWay} is there already, so nothing was written. Move it away first`)
  writeFile(png, spritesAsPng(new Map(SPRITE_NAMES.map((name) => [name, sprite(name)])), { colours, uses }))
  console.log(`Wrote ${png}, which now holds the hero, the ghosts and the fruit.`)
  if (!existsSync(text)) return
  renameSync(text, keptText)
  console.log(`${text} is no longer used, and has been renamed to ${keptText}.`)
}
