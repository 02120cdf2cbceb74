/** The rectangles of the panel that no longer show the scene. All are painted before the frame ends. */
import { SCRATCH_BYTES } from "../../platform/heap"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP } from "../layout"
import { Painter, repaint, repaintField, repaintPanel } from "./repaint"

const MOST_RECTANGLES = 40
/** Painting one more rectangle takes as long as painting this many more pixels. */
const OVERHEAD_PIXELS = 1400
/** A move of up to this many pixels makes one rectangle. */
const LONGEST_STEP = 16

/** `top << 8 | left` and `height << 8 | width`. */
const corners: number[] = Array(MOST_RECTANGLES)
const sizes: number[] = Array(MOST_RECTANGLES)
export let damageCount = 0

/** @record The newest rectangle, which the next may join. Its area is 0 if none may. */
const last = { left: 0, top: 0, right: 0, bottom: 0, area: 0 }

/** @inline A patch holds two pixels a byte, in columns of whole words. */
function fitsPatch(width: number, height: number): boolean {
  return width * ((height + 7) & ~7) <= 2 * SCRATCH_BYTES
}

/** @inline */
function store(index: number, left: number, top: number, width: number, height: number): void {
  corners[index] = (top << 8) | left
  sizes[index] = (height << 8) | width
}

/** Any rectangle: only its part in the field counts. */
export function damageField(left: number, top: number, right: number, bottom: number): void {
  if (left < FIELD_LEFT) left = FIELD_LEFT
  if (right > FIELD_RIGHT) right = FIELD_RIGHT
  if (top < FIELD_TOP) top = FIELD_TOP
  if (bottom > repaint.row) bottom = repaint.row
  if (left >= right || top >= bottom) return
  let area = (right - left) * (bottom - top)
  if (last.area) {
    const bothLeft = left < last.left ? left : last.left
    const bothTop = top < last.top ? top : last.top
    const width = (right > last.right ? right : last.right) - bothLeft
    const height = (bottom > last.bottom ? bottom : last.bottom) - bothTop
    if (width * height < area + last.area + OVERHEAD_PIXELS && fitsPatch(width, height)) {
      damageCount--
      left = bothLeft
      top = bothTop
      right = left + width
      bottom = top + height
      area = width * height
    }
  }
  if (damageCount === MOST_RECTANGLES || !fitsPatch(right - left, bottom - top)) return repaintField()
  last.left = left
  last.top = top
  last.right = right
  last.bottom = bottom
  last.area = area
  store(damageCount, left, top, right - left, bottom - top)
  damageCount++
}

/** For something that is now in this rectangle, and came from `across` and `down` of it. */
export function damageMove(
  left: number,
  top: number,
  width: number,
  height: number,
  across: number,
  down: number,
): void {
  if (across * across + down * down > LONGEST_STEP * LONGEST_STEP) {
    damageField(left + across, top + down, left + across + width, top + down + height)
  } else {
    if (across >= 0) width += across
    else {
      left += across
      width -= across
    }
    if (down >= 0) height += down
    else {
      top += down
      height -= down
    }
  }
  damageField(left, top, left + width, top + height)
}

/** The rectangle must lie in the margin. */
export function damageMargin(left: number, top: number, right: number, bottom: number): void {
  if (damageCount === MOST_RECTANGLES) return repaintPanel()
  last.area = 0
  store(damageCount, left, top, right - left, bottom - top)
  damageCount++
}

export function forgetDamage(): void {
  damageCount = last.area = 0
}

/** @inline One rectangle. */
export async function paintDamage(painter: Painter): Promise<void> {
  const corner = corners[--damageCount]
  const size = sizes[damageCount]
  let top = corner >> 8
  let height = size >> 8
  last.area = 0
  // The runtime sends only images of even height.
  if (height & 1 && top + height++ === FIELD_BOTTOM) top--
  await painter(corner & 0xff, top, size & 0xff, height)
}
