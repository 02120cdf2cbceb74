/**
 * The layout of the panel. The field is the part that holds the maze or a page, and the margin around it
 * holds the scores. All drawing uses the engine's pixel coordinates, in which the maze's top left corner is
 * (16, 0).
 *
 * A square panel cuts off half of the maze's top and bottom rows, and its margin is a single strip down the
 * right side.
 */
import { MAZE_COLUMNS, MAZE_ROWS, HIDDEN_COLUMNS } from "../engine/geometry"
import { SQUARE } from "../generated/board"

export const FIELD_LEFT = HIDDEN_COLUMNS * 8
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
