import { existsSync, renameSync, statSync } from "node:fs"
import { join } from "node:path"
import { spritesAsPng } from "../../content/art/picture-png"
import { BUILT_IN_SPRITES } from "../../content/art/sprites"
import { UserError } from "../../support/errors"
import { writeFile } from "../system/files"
import { loadArcade } from "./load-arcade"

export async function writeSheet(folder: string): Promise<void> {
  const { artwork, given } = await loadArcade({ from: folder })
  const { palette: colours, uses, sprite } = artwork.sheets
  if (!statSync(folder).isDirectory())
    throw new UserError(`${folder}: unpack this zip first, and give its folder`)
  const [png, text] = ["sprites.png", "sprites.txt"].map(
    (name) => given.origins.get(name) ?? join(folder, name),
  )
  const keptText = `${text}.bak`
  const inTheWay = [png, ...(existsSync(text) ? [keptText] : [])].find(existsSync)
  if (inTheWay)
    throw new UserError(`${inTheWay} is there already, so nothing was written. Move it away first`)
  writeFile(
    png,
    spritesAsPng(new Map([...BUILT_IN_SPRITES.keys()].map((name) => [name, sprite(name)])), {
      colours,
      uses,
    }),
  )
  console.log(`Wrote ${png}, which now holds the hero, the ghosts and the fruit.`)
  if (!existsSync(text)) return
  renameSync(text, keptText)
  console.log(`${text} is no longer used, and has been renamed to ${keptText}.`)
}
