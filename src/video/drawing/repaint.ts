/**
 * Paints a whole new screen. That takes longer than a frame, so it is done a strip at a time while the
 * machine keeps running.
 */
import { SQUARE } from "../../generated/board"
import {
  FIELD_BOTTOM,
  FIELD_LEFT,
  FIELD_RIGHT,
  FIELD_TOP,
  FIELD_WIDTH,
  PANEL_LEFT,
  PANEL_TOP,
  PANEL_WIDTH,
} from "../layout"
import { setPatch } from "./patch"

const STRIP_ROWS = 16
const SIDE_WIDTH = PANEL_LEFT + PANEL_WIDTH - FIELD_RIGHT
/**
 * Each side of the margin is painted in one piece. A tall panel has two sides, and also strips above and
 * below the field.
 */
const SIDES = SQUARE ? 1 : 2
const STRIPS_ABOVE = 3
const MARGIN_PIECES = SQUARE ? SIDES : SIDES + STRIPS_ABOVE + 2

/** The field still has to be painted from `row` downwards. @record */
export const repaint = { row: FIELD_BOTTOM, marginPieces: 0 }

/** @inline */
export function isRepainting(): boolean {
  return repaint.row < FIELD_BOTTOM
}

export function repaintField(): void {
  repaint.row = FIELD_TOP
}

export function repaintPanel(): void {
  repaint.row = FIELD_TOP
  repaint.marginPieces = MARGIN_PIECES
}

/** Makes the next strip the next patch. The margin is painted first. */
export function takeStrip(): void {
  if (repaint.marginPieces) return takeMarginPiece(--repaint.marginPieces)
  const top = repaint.row
  repaint.row = Math.min(top + STRIP_ROWS, FIELD_BOTTOM)
  setPatch(FIELD_LEFT, top, FIELD_WIDTH, repaint.row - top)
}

function takeMarginPiece(piece: number): void {
  const strip = piece - SIDES
  if (strip < 0) setPatch(piece ? PANEL_LEFT : FIELD_RIGHT, FIELD_TOP, SIDE_WIDTH, FIELD_BOTTOM - FIELD_TOP)
  else if (strip >= STRIPS_ABOVE)
    setPatch(PANEL_LEFT, FIELD_BOTTOM + (strip - STRIPS_ABOVE) * STRIP_ROWS, PANEL_WIDTH, STRIP_ROWS)
  else setPatch(PANEL_LEFT, Math.min(PANEL_TOP + strip * STRIP_ROWS, -STRIP_ROWS), PANEL_WIDTH, STRIP_ROWS)
}
