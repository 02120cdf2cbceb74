/** What a panel's glass, and the way that it is fixed, make of the picture. This module also runs in the browser. */
import type { BoardFields } from "./fields"

export type Glass = BoardFields["panel"]

/** Long glass on its side, which shows the square layout between two black borders. */
export function isSideways({ size, rotation }: Glass): boolean {
  return size === "240x320" && rotation % 180 !== 0
}

export function hasSquareLayout(glass: Glass): boolean {
  return glass.size === "240x240" || isSideways(glass)
}

/** As the player sees it. */
export function pictureSize(glass: Glass): { width: number; height: number } {
  return { width: isSideways(glass) ? 320 : 240, height: hasSquareLayout(glass) ? 240 : 320 }
}

/** Where the engine's pixel (0, 0) falls on it. */
export function fieldOrigin(glass: Glass): { x: number; y: number } {
  return hasSquareLayout(glass) ? { x: isSideways(glass) ? 24 : -16, y: -4 } : { x: -8, y: 40 }
}
