/**
 * Everything is drawn in the engine's pixels, where the maze's corner is (16, 0). The field is the part of
 * the panel that holds the maze or a page; the margin around it holds the scores. A square panel has room
 * for neither half of the maze's top and bottom rows, and its margin is one strip down the right.
 */
import { MAZE_COLUMNS, MAZE_ROWS, UNSEEN_COLUMNS } from "../engine/geometry"
import { SQUARE } from "../generated/board"

export const FIELD_LEFT = UNSEEN_COLUMNS * 8
export const FIELD_WIDTH = MAZE_COLUMNS * 8
export const FIELD_RIGHT = FIELD_LEFT + FIELD_WIDTH
export const FIELD_MIDDLE = FIELD_LEFT + FIELD_WIDTH / 2
export const FIELD_TOP = SQUARE ? 4 : 0
export const FIELD_BOTTOM = MAZE_ROWS * 8 - FIELD_TOP

/** @inline */
export function isInMargin(x: number, y: number): boolean {
  return ((x - FIELD_LEFT) | (FIELD_RIGHT - 1 - x) | y | (FIELD_BOTTOM - 1 - y)) < 0
}

export const PANEL_WIDTH = 240
export const PANEL_HEIGHT = SQUARE ? 240 : 320
export const PANEL_LEFT = SQUARE ? FIELD_LEFT : FIELD_LEFT - 8
export const PANEL_TOP = SQUARE ? FIELD_TOP : -40
