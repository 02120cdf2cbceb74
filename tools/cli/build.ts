import { extname } from "node:path"
import { UserError } from "../support/errors"
import { chipOf } from "../content/board"
import { Recipe } from "../firmware/generated-sources"
import { extensionOf, firstInstallImage, FlashImage, updateImage } from "../firmware/flash/images"
import { loadRuntime } from "../firmware/flash/runtime"
import { checkOwnFiles, writeOwnFiles } from "./own-files"
import { compileAndReport, recipeOf, RecipeOptions } from "./recipe-options"
import { readBackup } from "./scores"

export interface ImageOptions extends RecipeOptions {
  runtime?: string
  update?: boolean
  restore?: string
}

export async function makeImage(recipe: Recipe, options: ImageOptions): Promise<FlashImage> {
  if (options.update) return updateImage(await compileAndReport(recipe))
  const backup = options.restore === undefined ? undefined : readBackup(options.restore)
  const runtime = await loadRuntime(chipOf(recipe.board), options.runtime)
  return firstInstallImage(await compileAndReport(recipe), runtime, backup)
}

export async function build(options: ImageOptions & { out?: string }): Promise<void> {
  const recipe = await recipeOf(options)
  const chip = chipOf(recipe.board)
  const extension = extensionOf(chip)
  const out = options.out ?? `dotcade-${recipe.board.name}${options.update ? "-update" : ""}${extension}`
  if ([".uf2", ".bin"].includes(extname(out)) && extname(out) !== extension) {
    throw new UserError(`an ${chip.name} takes a ${extension} file, not ${out}`)
  }
  checkOwnFiles(out)
  const image = await makeImage(recipe, options)
  writeOwnFiles({ [out]: image.bytes })
  const how =
    chip.family === "rp2040"
      ? "drop it on the RPI-RP2 drive"
      : `write it at 0x${image.address.toString(16)} with esptool`
  const effect = options.update
    ? "It keeps scores and settings"
    : options.restore
      ? `It replaces any scores and settings with those of ${options.restore}`
      : "It erases any scores and settings; --update keeps them"
  console.log(`Wrote ${out}: ${how}. ${effect}.`)
}
