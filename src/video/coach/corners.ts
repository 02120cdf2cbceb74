/** A target on Pac-Man's own tile would be hidden behind him, so each ghost that aims there colours a corner of his square. */
import { Direction, has } from "../../engine/geometry"
import { Name } from "../../engine/ghost"
import { Picture } from "../../generated/art"
import { CORNER_PATCHES, READY_CORNERS } from "../../generated/ready"
import { Draw, drawWrapped } from "../drawing/pictures"
import { CORNER_ROWS, READY_BYTES } from "../sprites/geometry"
import { PACMAN, redraw } from "../sprites/sprites"

/** The set of ghosts that do. */
export let aimers = 0

const patched = Buffer.alloc(READY_BYTES)

export function forgetAimers(): void {
  aimers = 0
}

/** @inline */
export function setAiming(name: Name, aims: boolean): void {
  if (!has(aimers, name) !== aims) return
  aimers ^= 1 << name
  redraw(PACMAN)
}

export function drawCorners(draw: Draw, x: number, y: number): void {
  for (let name = Name.Blinky; name <= Name.Clyde; name++)
    if (has(aimers, name)) drawWrapped(draw, Picture.Corner + name, x, y)
}

export function withCorners(picture: Buffer, heading: Direction): Buffer {
  const patch = patched.blitAt
  patch(0, picture, 0, READY_BYTES)
  for (let name = Name.Blinky; name <= Name.Clyde; name++) {
    if (!has(aimers, name)) continue
    const first = (heading * 4 + name) * CORNER_ROWS * 2
    /** @unroll */
    for (let row = 0; row < CORNER_ROWS; row++)
      patch(
        CORNER_PATCHES[first + 2 * row] * 2,
        READY_CORNERS,
        name * 8,
        CORNER_PATCHES[first + (2 * row + 1)],
      )
  }
  return patched
}
