/**
 * Tracks damage, which is the rectangles of the panel that are out of date. All of them are repainted before
 * the frame ends, except while a new screen is being painted.
 */
import { leftOf, TILE_SIZE, topOf } from "../../engine/geometry"
import { FIELD_LEFT, FIELD_RIGHT, FIELD_TOP, isInMargin } from "../layout"
import { fitsPatch, OVERHEAD_PIXELS, patch } from "./patch"
import { repaint, repaintField, repaintPanel } from "./repaint"

const MAX_RECTANGLES = 48

/** A top in the margin can be negative, so this is added before it is stored. */
const TOP_BIAS = 64

// These lists are indexed by rectangle.
const lefts = Buffer.alloc(MAX_RECTANGLES)
const halfTops = Buffer.alloc(MAX_RECTANGLES)
const widths = Buffer.alloc(MAX_RECTANGLES)
const halfHeights = Buffer.alloc(MAX_RECTANGLES)
export let damageCount = 0

/**
 * The newest rectangle, which the next one may be merged with. Its area is 0 if merging is not allowed.
 * @record
 */
const last = { left: 0, top: 0, right: 0, bottom: 0, area: 0 }

/** Stores a rectangle, extended to even rows, because a patch must have an even height. @inline */
function store(left: number, top: number, right: number, bottom: number): void {
  const halfTop = top >> 1
  lefts[damageCount] = left
  widths[damageCount] = right - left
  halfTops[damageCount] = halfTop + TOP_BIAS / 2
  halfHeights[damageCount] = ((bottom + 1) >> 1) - halfTop
  damageCount++
}

/** Marks a rectangle for repainting. Any part of it outside the field is ignored. */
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
    if (width * height < area + last.area + OVERHEAD_PIXELS && fitsPatch(width, height + 2)) {
      damageCount--
      left = bothLeft
      top = bothTop
      right = left + width
      bottom = top + height
      area = width * height
    }
  }
  if (damageCount === MAX_RECTANGLES || !fitsPatch(right - left, bottom - top + 2)) return repaintField()
  last.left = left
  last.top = top
  last.right = right
  last.bottom = bottom
  last.area = area
  store(left, top, right, bottom)
}

export function damageTile(tile: number): void {
  const left = leftOf(tile)
  const top = topOf(tile)
  damageField(left, top, left + TILE_SIZE, top + TILE_SIZE)
}

/** Marks a rectangle for repainting. It must lie in the margin. */
export function damageMargin(left: number, top: number, right: number, bottom: number): void {
  if (damageCount === MAX_RECTANGLES) return repaintPanel()
  last.area = 0
  store(left, top, right, bottom)
}

export function forgetDamage(): void {
  damageCount = last.area = 0
}

/** Removes the newest rectangle from the list, and makes it the next patch. */
export function takeDamage(): void {
  damageCount--
  last.area = patch.loneSprite = 0
  patch.left = lefts[damageCount]
  patch.top = 2 * halfTops[damageCount] - TOP_BIAS
  patch.width = widths[damageCount]
  patch.height = 2 * halfHeights[damageCount]
  patch.inMargin = isInMargin(patch.left, patch.top)
}
