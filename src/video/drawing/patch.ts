/** A patch is a rectangle of the scene that is composed in memory and then sent to the panel. */
import { SCRATCH_BYTES } from "../../platform/heap"
import { isInMargin } from "../layout"

/** Composing one more patch takes as long as composing this many more pixels. */
export const OVERHEAD_PIXELS = 1400

/** @record The patch to compose next. */
export const patch = {
  left: 0,
  top: 0,
  width: 0,
  /** The runtime sends only images of even height. */
  height: 0,
  /** A patch lies wholly in the margin or wholly in the field. */
  inMargin: false,
  /** If it can hold only one sprite and no item, the set that holds that sprite. Otherwise 0. */
  loneSprite: 0,
}

/** @inline A patch holds two pixels a byte, in columns of whole words. */
export function fitsPatch(width: number, height: number): boolean {
  return width * ((height + 7) & ~7) <= 2 * SCRATCH_BYTES
}

export function setPatch(left: number, top: number, width: number, height: number): void {
  patch.left = left
  patch.top = top
  patch.width = width
  patch.height = height
  patch.inMargin = isInMargin(left, top)
  patch.loneSprite = 0
}
