import { hasSecondStick } from "../content/boards/pins"
import type { Recipe } from "./recipe"

/**
 * What an image is built to run on. A board's image has no link to a host, and the simulator's image drives
 * no pins. The stock DeviceScript tools deploy the same image to both, so theirs has all the code and chooses
 * at start-up.
 */
export type Target = "board" | "simulator" | "stock tools"

/**
 * The stock tools' image has no room for versus. The simulator has it whatever its board is, unless a user's
 * brains are compiled in. Such a build is made only to check the board's, and its brains need the room.
 */
export function hasVersus({ board, brains }: Recipe, target: Target): boolean {
  if (target === "stock tools") return false
  return hasSecondStick(board) || (target === "simulator" && !brains?.length)
}

/** The constants are given wide types, so that the code for the other targets still type-checks. */
export function targetSource(recipe: Recipe, target: Target): string {
  const simulated =
    target === "stock tools"
      ? `import * as ds from "@devicescript/core"\nexport const simulated: boolean = ds.isSimulator()\n`
      : `export const simulated: boolean = ${target === "simulator"}\n`
  return `${simulated}export const HAS_VERSUS: boolean = ${hasVersus(recipe, target)}
export const HAS_MENU_HELP: boolean = ${target !== "stock tools"}
`
}
