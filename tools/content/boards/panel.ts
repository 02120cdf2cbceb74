/**
 * Works out the picture's size and position from a panel's shape and the way it is mounted. This module also
 * runs in the browser.
 */
import type { BoardFields } from "./fields"

export type PanelSpec = BoardFields["panel"]

/** Whether a tall panel is mounted on its side. It then shows the square layout between two black borders. */
export function isSideways({ size, rotation }: PanelSpec): boolean {
  return size === "240x320" && rotation % 180 !== 0
}

export function hasSquareLayout(panel: PanelSpec): boolean {
  return panel.size === "240x240" || isSideways(panel)
}

/** Returns the size of the picture as the player sees it. */
export function pictureSize(panel: PanelSpec): { width: number; height: number } {
  return { width: isSideways(panel) ? 320 : 240, height: hasSquareLayout(panel) ? 240 : 320 }
}

/** Returns the position in the picture of the engine's pixel (0, 0). */
export function fieldOrigin(panel: PanelSpec): { x: number; y: number } {
  return hasSquareLayout(panel) ? { x: isSideways(panel) ? 24 : -16, y: -4 } : { x: -8, y: 40 }
}
