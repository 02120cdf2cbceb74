/** Pictures as the fast path sends them: RGB565, ready for the panel. */
import {
  CENTRE,
  xOf,
  yOf,
  Direction,
  isHorizontal,
  ONE_X,
  only,
  PIXEL_STEP,
  TILE_SIZE,
} from "../../../src/engine/geometry"
import {
  CORNER_HEIGHT,
  CORNER_WIDTH,
  POSES_WITH_A_DOT,
  POSES,
  SPRITE_LEFT,
  SPRITE_SIZE,
  SPRITE_TOP,
  SpriteSet,
  poseOf,
  strideAt,
  STRIDES,
  TRAIL,
  WINDOW_LEFT,
  WINDOW_TOP,
  WINDOW_WIDTH,
} from "../../../src/video/sprites/geometry"
import { UserError } from "../../support/errors"
import { DIRECTIONS } from "../../content/maze/grid"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { POSE_BITMAPS, SERIES } from "../../content/artwork"
import { glyph, INK, panelBytes, sprite } from "../../content/sheets"
import { constants, literalBytes } from "./literals"
import { Pool } from "../../support/pool"

/** Its pixels, its entry in the image's table of buffers, and the code that lists it. */
const BYTES_PER_PICTURE = SPRITE_SIZE * (SPRITE_SIZE + TRAIL) * 2 + 12
const STRAIGHT_MOVE_BIAS = TRAIL * ONE_X

export function windowHeight(heading: Direction): number {
  return 2 * SPRITE_SIZE + TRAIL - WINDOW_WIDTH[heading]
}

function checkHidesDots(bitmap: Bitmap): void {
  const isMiddle = (at: number): boolean => at === SPRITE_SIZE / 2 - 1 || at === SPRITE_SIZE / 2
  const hidesDots = bitmap
    .letters()
    .every(
      (letter, index) =>
        letter !== CLEAR || !(isMiddle(index % SPRITE_SIZE) || isMiddle(Math.floor(index / SPRITE_SIZE))),
    )
  if (!hidesDots || bitmap.width !== SPRITE_SIZE || bitmap.height !== SPRITE_SIZE)
    throw new UserError(
      "assets/sprites.txt: Pac-Man and the ghosts must be 14 by 14, and solid along their middles",
    )
}

/** A pose in its window, with or without the dot of the tile behind. */
function inWindow(bitmap: Bitmap, heading: Direction, stride: number, withDot: boolean): Bitmap {
  // The stride places the actor in its tile: this many pixels below or to the right of the centre.
  const centre = isHorizontal(heading) ? xOf(CENTRE) : yOf(CENTRE)
  const pastCentre = ((centre + stride - strideAt(CENTRE) + STRIDES) % STRIDES) - centre
  const toDot = (heading >= Direction.Down ? -TILE_SIZE : TILE_SIZE) - pastCentre
  const [dotLeft, dotTop] = isHorizontal(heading) ? [toDot, -1] : [0, toDot - 1]
  return new Bitmap(WINDOW_WIDTH[heading], windowHeight(heading), (column, row) => {
    const [x, y] = [column + WINDOW_LEFT[heading], row + WINDOW_TOP[heading]]
    const own = bitmap.at(x - SPRITE_LEFT, y - SPRITE_TOP)
    const onDot = withDot && (x - dotLeft) >> 1 === 0 && (y - dotTop) >> 1 === 0
    return own === CLEAR && onDot ? "d" : own
  })
}

/** Pictures count from 1. A pose that there is no room for is 0, and is composed. The commonest come first. */
function readyPoses(roomBytes: number): Record<string, unknown> {
  POSE_BITMAPS.forEach(checkHidesDots)
  const most = Math.max(Math.floor(roomBytes / BYTES_PER_PICTURE), 0)
  const pictures = new Pool<Buffer>()
  const poses = Buffer.alloc(POSES_WITH_A_DOT + POSE_BITMAPS.length)
  for (const first of [0, POSES_WITH_A_DOT]) {
    for (let set = 0; set < POSE_BITMAPS.length; set += POSES) {
      for (const heading of DIRECTIONS) {
        for (let stride = 0; stride < STRIDES; stride++) {
          const pose = set + poseOf(heading, stride)
          const picture =
            pictures.add(panelBytes(inWindow(POSE_BITMAPS[pose], heading, stride, first > 0))) + 1
          if (picture <= most) poses[first + pose] = picture
        }
      }
    }
  }
  return {
    READY_POSES: poses,
    READY_PICTURES: [Buffer.alloc(0), ...pictures.items.slice(0, most)],
  }
}

/** By change of position: the set of headings in which it is a straight move that a trail covers, or no move at all. */
function straightMoves(): Buffer {
  const table = Buffer.alloc(2 * STRAIGHT_MOVE_BIAS + 1)
  for (const heading of DIRECTIONS) {
    for (let steps = 0; steps <= TRAIL; steps++)
      table[STRAIGHT_MOVE_BIAS + steps * PIXEL_STEP[heading]] |= only(heading)
  }
  return table
}

/** Just the corner of a corner mark's square. The firmware ORs it into Pac-Man's picture, which must be black there. */
function cornerBytes(corner: Bitmap): Buffer {
  const { left, top } = corner.inkedBounds()
  const mark = corner.letters()
  const pacman = POSE_BITMAPS.slice(SpriteSet.Pacman, SpriteSet.Pacman + POSES)
  if (pacman.some((pose) => pose.letters().some((own, at) => own !== CLEAR && mark[at] !== CLEAR)))
    throw new UserError(
      "assets/sprites.txt: Pac-Man must leave the corners of his square clear for the coach",
    )
  return panelBytes(new Bitmap(CORNER_WIDTH, CORNER_HEIGHT, (x, y) => corner.at(left + x, top + y)))
}

/** A tile with no mark, and then with each target and each arrow. Each comes without a dot and then with one. */
function markTiles(): Buffer[] {
  const isOnDot = (x: number, y: number): boolean => (x - 3) >> 1 === 0 && (y - 3) >> 1 === 0
  const dot = new Bitmap(TILE_SIZE, TILE_SIZE, (x, y) => (isOnDot(x, y) ? "d" : CLEAR))
  const marks = [new Bitmap(TILE_SIZE, TILE_SIZE, () => CLEAR), ...SERIES.Target, ...SERIES.Arrow]
  return marks.flatMap((mark) => [panelBytes(mark), panelBytes(mark.under(dot))])
}

export function readySource(roomBytes: number, withMarks: boolean): string {
  const digits = (colour: string): Buffer[] =>
    [..."0123456789"].map((digit) => panelBytes(glyph(digit).recoloured(INK, colour)))
  const always = constants({
    STRAIGHT_MOVES: straightMoves(),
    STRAIGHT_MOVE_BIAS,
    READY_CORNERS: Buffer.concat(SERIES.Corner.map(cornerBytes)),
    HAS_READY_MARKS: withMarks,
    READY_MARKS: withMarks ? markTiles() : [Buffer.alloc(0)],
    READY_DIGITS: [...digits("W"), ...digits("G")],
    READY_ENERGIZER: [panelBytes(glyph(" ")), panelBytes(sprite("energizer"))],
  })
  return always + constants(readyPoses(roomBytes - literalBytes(always)))
}
