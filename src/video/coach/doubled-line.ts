/** Inky's line, in dots: from Blinky, through the tile two ahead of Pac-Man, to as far again, which is his target. */
import { Image } from "@devicescript/graphics"
import { columnOf, leftOf, rowOf, targetColumn, targetRow, TILE_SIZE, topOf } from "../../engine/geometry"
import { Colour } from "../../generated/art"
import { damageMove } from "../drawing/damage"

/** There is one at each eighth of the way, so the pixels from one to the next are the line's tiles. */
const DOTS = 7
const MIDDLE_DOT = 4
/** From an actor's point to the furthest pixel of its trail, and on to the middle of a dot that touches it. */
const REACH = 16

/** @record Its start, and the step from dot to dot. */
export const line = { shows: false, x: 0, y: 0, across: 0, down: 0 }

/** @inline */
function radiusOf(dot: number): number {
  return dot === MIDDLE_DOT ? 3 : 2
}

/** With the field, which is painted again anyway. */
export function removeLine(): void {
  line.shows = false
}

export function showLine(from: number, target: number): void {
  const x = leftOf(from) + TILE_SIZE / 2
  const y = topOf(from) + TILE_SIZE / 2
  const across = targetColumn(target) - columnOf(from)
  const down = targetRow(target) - rowOf(from)
  for (let dot = 1; dot <= DOTS; dot++) {
    const radius = radiusOf(dot)
    const movedX = line.shows ? line.x - x + (line.across - across) * dot : 0
    const movedY = line.shows ? line.y - y + (line.down - down) * dot : 0
    if (movedX | movedY || !line.shows)
      damageMove(x + across * dot - radius, y + down * dot - radius, 2 * radius, 2 * radius, movedX, movedY)
  }
  line.shows = true
  line.x = x
  line.y = y
  line.across = across
  line.down = down
}

export function hideLine(): void {
  for (let dot = 1; dot <= DOTS; dot++) {
    const radius = radiusOf(dot)
    damageMove(
      line.x + line.across * dot - radius,
      line.y + line.down * dot - radius,
      2 * radius,
      2 * radius,
      0,
      0,
    )
  }
  line.shows = false
}

/** Only the nearest dot is tested. */
export function isNearLine(x: number, y: number): boolean {
  const right = x - line.x
  const below = y - line.y
  const squaredStep = line.across * line.across + line.down * line.down
  let dot =
    squaredStep && Math.idiv(2 * (right * line.across + below * line.down) + squaredStep, 2 * squaredStep)
  dot = dot < 1 ? 1 : dot > DOTS ? DOTS : dot
  const across = right - line.across * dot
  const down = below - line.down * dot
  return across * across + down * down < REACH * REACH
}

/** @inline */
export function drawLine(patch: Image, left: number, top: number, width: number, height: number): void {
  let x = line.x - left
  /** @unroll */
  for (let dot = 1; dot <= DOTS; dot++) {
    const radius = radiusOf(dot)
    x += line.across
    if (x > -radius && x - radius < width) {
      const y = line.y - top + line.down * dot - radius
      if (y > -2 * radius && y < height) patch.fillRect(x - radius, y, 2 * radius, 2 * radius, Colour.Cyan)
    }
  }
}
