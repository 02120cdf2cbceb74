/** Rectangles of the field that must be composed in this frame. Those that overlap share one window. */
import { SCRATCH_BYTES } from "../platform/heap"
import { compose } from "./compose"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP } from "./layout"

/** Left, top, right and bottom of each. A sprite adds two at most. */
const edges = Buffer.alloc(4 * 10)
export let damageBytes = 0

export function addDamage(left: number, top: number, right: number, bottom: number): void {
  if (left < FIELD_LEFT) left = FIELD_LEFT
  if (right > FIELD_RIGHT) right = FIELD_RIGHT
  if (top < FIELD_TOP) top = FIELD_TOP
  if (bottom > FIELD_BOTTOM) bottom = FIELD_BOTTOM
  if (left >= right) return

  let at = 0
  for (; at < damageBytes; at += 4) {
    if (((edges[at + 2] - left) | (edges[at + 3] - top) | (right - edges[at]) | (bottom - edges[at + 1])) < 0) continue
    const unionLeft = left < edges[at] ? left : edges[at]
    const unionTop = top < edges[at + 1] ? top : edges[at + 1]
    const unionRight = right > edges[at + 2] ? right : edges[at + 2]
    const unionBottom = bottom > edges[at + 3] ? bottom : edges[at + 3]
    // A patch's columns are padded to eight pixels, at two pixels a byte.
    if ((unionRight - unionLeft) * (unionBottom - unionTop + 8) > SCRATCH_BYTES * 2) continue
    left = unionLeft
    top = unionTop
    right = unionRight
    bottom = unionBottom
    break
  }
  if (at === damageBytes) damageBytes += 4
  edges[at] = left
  edges[at + 1] = top
  edges[at + 2] = right
  edges[at + 3] = bottom
}

export async function repairDamage(): Promise<void> {
  while (damageBytes) {
    damageBytes -= 4
    const left = edges[damageBytes]
    const bottom = edges[damageBytes + 3]
    // The runtime sends only images of even height.
    const height = (bottom - edges[damageBytes + 1] + 1) & ~1
    const top = bottom - height < FIELD_TOP ? FIELD_TOP : bottom - height
    await compose(left, top, edges[damageBytes + 2] - left, height)
  }
}
