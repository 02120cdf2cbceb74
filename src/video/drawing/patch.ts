/** A patch is a rectangle of the scene that is composed in memory and then sent to the panel. */
import { SCRATCH_BYTES } from "../../platform/heap"
import { isInMargin } from "../layout"

/** The fixed cost of a patch, as the number of pixels that could be composed in the same time. */
export const OVERHEAD_PIXELS = 1400

/** @record The patch to compose next. */
export const patch = {
  left: 0,
  top: 0,
  width: 0,
  /** This must be even, because the runtime can send only images of even height. */
  height: 0,
  /** A patch lies either wholly in the margin or wholly in the field. */
  inMargin: false,
  /**
   * If the patch is known to hold just one sprite and no item, this is the set of that sprite. Otherwise it
   * is 0.
   */
  loneSprite: 0,
}

/**
 * Whether a patch of this size fits in the scratch buffer. It takes half a byte a pixel, and each column is
 * padded to four bytes.
 * @inline
 */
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
