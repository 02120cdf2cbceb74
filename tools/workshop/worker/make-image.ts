/** Makes a board's file from a folder, by the same steps as `dotcade build`. */
import vm from "devicescript-vm"
import { chipOf } from "../../content/boards/pins"
import type { Board } from "../../content/boards/read"
import { BUILT_IN_BRAINS } from "../../content/built-in-brains"
import { ARCADE_GAME } from "../../content/choices"
import type { Folder } from "../../content/folder/files"
import { Arcade, checkedArcade } from "../../content/folder/read"
import { firstInstallImage, updateImage } from "../../firmware/flash/images"
import { runtimeSegments } from "../../firmware/flash/runtime-file"
import { droppedPicturesWarning, linkFirmware } from "../../firmware/link"
import type { Program } from "../../firmware/program"
import type { Recipe } from "../../firmware/recipe"
import { checkedFirmware } from "../../build-checks/checked-firmware"
import { BuildTarget } from "../../site-format/build-layout"

export interface ImageRequest {
  files: Folder
  board: Board
  /** The paths of the brains to leave out. */
  leftOut: string[]
  /** The runtime's file makes the image a first install. Without one, it is an update. */
  runtime?: { name: string; bytes: Uint8Array }
}

export interface MadeImage {
  bytes: Uint8Array
  warnings: string[]
}

/** The folder on the chosen board. If START plays a brain that is left out, START plays the arcade's ghosts. */
export function arcadeToBuild({ files, board, leftOut }: ImageRequest): Arcade {
  const arcade = { ...checkedArcade(files), board }
  const { firstGame } = arcade
  const brainFiles = arcade.brainFiles.filter(({ path }) => !leftOut.includes(path))
  const names = [...BUILT_IN_BRAINS, ...brainFiles.map(({ name }) => name)]
  const ghosts = names.includes(firstGame.ghosts) ? firstGame.ghosts : ARCADE_GAME.ghosts
  return { ...arcade, brainFiles, firstGame: { ...firstGame, ghosts } }
}

export async function makeImage(
  recipe: Recipe,
  { runtime }: ImageRequest,
  unlinkedFor: (recipe: Recipe, target: BuildTarget) => Promise<Program>,
): Promise<MadeImage> {
  const segments = runtime && runtimeSegments(chipOf(recipe.board), Buffer.from(runtime.bytes), runtime.name)
  const { firmware } = await checkedFirmware(recipe, {
    vm,
    async compile(wanted, target) {
      const { bytecode, functions } = await unlinkedFor(wanted, target)
      return { ...wanted, ...linkFirmware(bytecode, wanted), functions, target }
    },
  })
  const { bytes } = segments ? firstInstallImage(firmware, segments) : updateImage(firmware)
  const warning = droppedPicturesWarning(firmware)
  return { bytes, warnings: warning ? [warning] : [] }
}
