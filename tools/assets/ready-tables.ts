/** Pictures as the fast path sends them: RGB565, ready for the panel. */
import { Direction } from "../../src/engine/geometry"
import {
  POSES,
  SPRITE_LEFT,
  SPRITE_SIZE,
  SPRITE_TOP,
  WAKE,
  WINDOW_LEFT,
  WINDOW_TOP,
  WINDOW_WIDTH,
} from "../../src/video/sprite-geometry"
import { UserError } from "../errors"
import { Bitmap, CLEAR } from "./bitmap"
import { POSE_BITMAPS } from "./pictures"
import { glyph, panelBytes, sprite } from "./sheets"
import { constants, Pool } from "./source"

const SKIRT_ROWS = 2

export function windowHeight(heading: Direction): number {
  return 2 * SPRITE_SIZE + WAKE - WINDOW_WIDTH[heading]
}

function withWake(bitmap: Bitmap, heading: Direction): Bitmap {
  const middle = [SPRITE_SIZE / 2 - 1, SPRITE_SIZE / 2]
  const hidesDots = bitmap.letters().every((letter, index) => {
    return (
      letter !== CLEAR ||
      !(middle.includes(index % SPRITE_SIZE) || middle.includes(Math.floor(index / SPRITE_SIZE)))
    )
  })
  if (!hidesDots || bitmap.width !== SPRITE_SIZE || bitmap.height !== SPRITE_SIZE) {
    throw new UserError(
      "assets/sprites.txt: Pac-Man and the ghosts must be 14 by 14, and solid along their middles",
    )
  }
  const [left, top] = [SPRITE_LEFT - WINDOW_LEFT[heading], SPRITE_TOP - WINDOW_TOP[heading]]
  return new Bitmap(WINDOW_WIDTH[heading], windowHeight(heading), (x, y) => bitmap.at(x - left, y - top))
}

/** Where the dot of the tile behind shows in the wake: a byte count, and the pixel that starts each of two rows. */
function dotInWake(pose: number): number[] {
  const heading: Direction = pose >> 3
  const [horizontal, sign] = [heading & 1, heading >= Direction.Down ? 1 : -1]
  const fromCentre = (((pose & 7) + 5) & 7) - 4
  const dotOffset = -8 * sign - fromCentre
  const left = (horizontal ? dotOffset : 0) - WINDOW_LEFT[heading]
  const top = (horizontal ? 0 : dotOffset) - 1 - WINDOW_TOP[heading]
  const wake = sign > 0 ? [0, 1] : [SPRITE_SIZE, SPRITE_SIZE + 1]
  const xs = [left, left + 1].filter((x) => !horizontal || wake.includes(x))
  const ys = [top, top + 1].filter((y) => horizontal || wake.includes(y))
  if (!xs.length || !ys.length) return [0, 0, 0]
  return [xs.length * 2, ...[ys[0], ys[ys.length - 1]].map((y) => y * WINDOW_WIDTH[heading] + xs[0])]
}

/**
 * Whole pictures would not all fit in flash, so one that differs from its heading's second pose only in the
 * skirt is kept as that pose and a patch. Both count from 1, and a patch starts with its offset in pixels.
 */
function readyPoses(): Record<string, unknown> {
  const [pictures, skirts] = [new Pool<Buffer>(), new Pool<Buffer>()]
  const bytesOf = (pose: number): Buffer => panelBytes(withWake(POSE_BITMAPS[pose], (pose % POSES) >> 3))
  const poses = POSE_BITMAPS.map((_, pose) => {
    const heading: Direction = (pose % POSES) >> 3
    const [own, base] = [bytesOf(pose), bytesOf((pose & ~7) + 1)]
    const start = (SPRITE_TOP - WINDOW_TOP[heading] + SPRITE_SIZE - SKIRT_ROWS) * WINDOW_WIDTH[heading] * 2
    const isPatch = !own.equals(base) && own.subarray(0, start).equals(base.subarray(0, start))
    if (!isPatch) return [pictures.add(own) + 1, 0]
    const skirt = own.subarray(start, start + SKIRT_ROWS * WINDOW_WIDTH[heading] * 2)
    return [pictures.add(base) + 1, skirts.add(Buffer.concat([Buffer.from([start / 2]), skirt])) + 1]
  })
  return {
    READY_POSES: Buffer.from(poses.map(([picture]) => picture)),
    READY_HEADINGS: Buffer.from(poses.map((_, pose) => 1 << ((pose % POSES) >> 3))),
    READY_PICTURES: [null, ...pictures.items],
    SKIRT_POSES: Buffer.from(poses.map(([, skirt]) => skirt)),
    SKIRTS: [null, ...skirts.items],
  }
}

export function readySource(): string {
  const wakeDots = Array.from({ length: POSES }, (_, pose) => dotInWake(pose))
  return constants({
    ...readyPoses(),
    READY_DIGITS: [..."0123456789"].map((digit) => panelBytes(glyph(digit))),
    READY_ENERGIZER: [panelBytes(glyph(" ")), panelBytes(sprite("energizer"))],
    READY_DOT: panelBytes(Bitmap.fromRows(["dd"])),
    WAKE_DOT_BYTES: Buffer.from(wakeDots.map((dot) => dot[0])),
    WAKE_DOT_ROWS: Buffer.from([...wakeDots.map((dot) => dot[1]), ...wakeDots.map((dot) => dot[2])]),
  })
}
