/** The ring round Pac-Man within which Clyde shies away. Only the arcs along it are painted when it moves. */
import { CLYDE_SHYNESS } from "../../engine/brains/targets"
import { leftOf, TILE_SIZE, topOf } from "../../engine/geometry"
import { Colour, Picture, RING_ARCS } from "../../generated/art"
import { damageMove } from "../drawing/damage"
import { Draw, firstShapeOf, wrapShape } from "../drawing/pictures"

const RADIUS = CLYDE_SHYNESS * TILE_SIZE
/** From an actor's point to the furthest pixel of its trail, and a pixel for the ring's own width. */
const REACH = 13

/** @record Its centre. */
export const ring = { shows: false, x: 0, y: 0 }

const shape = wrapShape(firstShapeOf(Picture.Ring))

/** With the field, which is painted again anyway. */
export function removeRing(): void {
  ring.shows = false
}

export function placeRing(shows: boolean, tile: number): void {
  const x = shows ? leftOf(tile) + TILE_SIZE / 2 : ring.x
  const y = shows ? topOf(tile) + TILE_SIZE / 2 : ring.y
  const across = ring.shows ? ring.x - x : 0
  const down = ring.shows ? ring.y - y : 0
  if (shows === ring.shows && !(across | down)) return
  for (let arc = 0; arc < RING_ARCS.length; arc += 4)
    damageMove(
      x - RADIUS + RING_ARCS[arc],
      y - RADIUS + RING_ARCS[arc + 1],
      RING_ARCS[arc + 2],
      RING_ARCS[arc + 3],
      across,
      down,
    )
  ring.shows = shows
  ring.x = x
  ring.y = y
}

/** @inline */
export function isNearRing(x: number, y: number): boolean {
  if (!ring.shows) return false
  const across = x - ring.x
  const down = y - ring.y
  const squared = across * across + down * down
  return squared > (RADIUS - REACH) * (RADIUS - REACH) && squared < (RADIUS + REACH) * (RADIUS + REACH)
}

/** @inline */
export function drawRing(draw: Draw, left: number, top: number): void {
  draw(shape, ring.x - RADIUS - left, ring.y - RADIUS - top, Colour.Orange)
}
