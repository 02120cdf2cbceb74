/**
 * A target on Pac-Man's own tile would be hidden behind him. So each ghost that aims there is shown as a
 * coloured corner of his sprite.
 */
import { Image } from "@devicescript/graphics"
import { Direction, has, isHorizontal } from "../../engine/geometry"
import { Name } from "../../engine/ghost"
import { Picture } from "../../generated/art"
import { PRERENDERED_CORNERS } from "../../generated/prerendered"
import { Draw, drawOneLayer } from "../drawing/pictures"
import { CORNER_HEIGHT, CORNER_WIDTH, PRERENDERED_BYTES, SPRITE_SIZE, TRAIL } from "../sprites/geometry"
import { bitsOf, copyPicture, pictureCopy, PIXEL_BITS, tallCopy, wideCopy } from "../sprites/picture-copy"
import { PACMAN, redraw } from "../sprites/sprites"

/** The set of ghosts that are aiming at Pac-Man. */
export let cornersShow = 0

const CORNER_BYTES = 2 * CORNER_WIDTH * CORNER_HEIGHT
const addToWide = wideCopy.drawTransparentImage
const addToTall = tallCopy.drawTransparentImage
const corners: Image[] = Array(PACMAN)
for (let name = Name.Blinky; name <= Name.Clyde; name++)
  corners[name] = bitsOf(CORNER_WIDTH, CORNER_HEIGHT, PRERENDERED_CORNERS, name * CORNER_BYTES)

export function forgetCorners(): void {
  cornersShow = 0
}

/** @inline */
export function showCorner(name: Name, on: boolean): void {
  if (!has(cornersShow, name) !== on) return
  cornersShow ^= 1 << name
  redraw(PACMAN)
}

export function drawCorners(draw: Draw, x: number, y: number): void {
  for (let name = Name.Blinky; name <= Name.Clyde; name++)
    if (has(cornersShow, name)) drawOneLayer(draw, Picture.Corner + name, x, y)
}

/**
 * Returns a copy of one of Pac-Man's pre-rendered pictures, with the corners added. Each ghost uses the corner
 * that it scatters to.
 * @inline
 */
export function withCorners(picture: Buffer, heading: Direction): Buffer {
  copyPicture(0, picture, 0, PRERENDERED_BYTES)
  const add = isHorizontal(heading) ? addToWide : addToTall
  const top = heading === Direction.Down ? TRAIL : 0
  const left = heading === Direction.Right ? TRAIL * PIXEL_BITS : 0
  /** @unroll */
  for (let name = Name.Blinky; name <= Name.Clyde; name++) {
    const down = name >= Name.Inky ? SPRITE_SIZE - CORNER_HEIGHT : 0
    const across = name & 1 ? 0 : (SPRITE_SIZE - CORNER_WIDTH) * PIXEL_BITS
    if (has(cornersShow, name)) add(corners[name], top + down, left + across)
  }
  return pictureCopy
}
