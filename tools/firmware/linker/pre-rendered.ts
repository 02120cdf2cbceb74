/** Draws the pre-rendered pictures, in the screen's own RGB565 format. */
import { CENTRE, xOf, yOf, Direction, isHorizontal, TILE_SIZE } from "../../../src/engine/geometry"
import {
  CORNER_HEIGHT,
  CORNER_WIDTH,
  POSES_WITH_A_DOT,
  POSES,
  SPRITE_LEFT,
  SPRITE_TOP,
  poseOf,
  walkStepAt,
  WALK_STEPS,
  WINDOW_LEFT,
  WINDOW_TOP,
  WINDOW_WIDTH,
  windowHeight,
  NO_PICTURE,
  NOT_CLEAR,
  SpriteSet,
} from "../../../src/video/sprites/geometry"
import { MODE_LETTERS, MODE_NAMES } from "../../../src/video/margin/mode-names"
import { DIRECTIONS } from "../../content/maze/grid"
import { Bitmap, CLEAR } from "../../support/bitmap"
import type { Artwork } from "../../content/art/pictures"
import { glyph, INK } from "../../content/art/font"
import { Pool } from "../../support/pool"
import { remembered } from "../../support/remember"
import { crownTable } from "./crown"
import { Tables } from "./image"

/**
 * The number of slots for pre-rendered pictures. Each picture needs a buffer of its own, to be sent straight from
 * flash. The built-in art makes 156. Each slot takes 8 bytes of heap, whether it is filled or not.
 */
const PRERENDERED_SLOTS = 168

/** Draws a pose with its trail, with or without the dot of the tile behind it. */
function inWindow(bitmap: Bitmap, heading: Direction, walkStep: number, withDot: boolean): Bitmap {
  // The walk step places the actor in its tile: this many pixels below or to the right of the centre.
  const centre = isHorizontal(heading) ? xOf(CENTRE) : yOf(CENTRE)
  const pastCentre = ((centre + walkStep - walkStepAt(CENTRE) + WALK_STEPS) % WALK_STEPS) - centre
  const toDot = (heading >= Direction.Down ? -TILE_SIZE : TILE_SIZE) - pastCentre
  const [dotLeft, dotTop] = isHorizontal(heading) ? [toDot, -1] : [0, toDot - 1]
  return new Bitmap(WINDOW_WIDTH[heading], windowHeight(heading), (column, row) => {
    const [x, y] = [column + WINDOW_LEFT[heading], row + WINDOW_TOP[heading]]
    const own = bitmap.at(x - SPRITE_LEFT, y - SPRITE_TOP)
    const onDot = withDot && (x - dotLeft) >> 1 === 0 && (y - dotTop) >> 1 === 0
    return own === CLEAR && onDot ? "d" : own
  })
}

/** `numbers` holds the number of the picture for each pose. The commonest pictures come first. */
const prerenderedPoses = remembered(({ sheets: { panelBytes }, poses }: Artwork) => {
  const pictures = new Pool<Buffer>()
  const numbers = Array<number>(NOT_CLEAR + WALK_STEPS).fill(NO_PICTURE)
  for (const first of [0, POSES_WITH_A_DOT]) {
    for (let set = 0; set < poses.length; set += POSES) {
      for (const heading of DIRECTIONS) {
        for (let walkStep = 0; walkStep < WALK_STEPS; walkStep++) {
          const pose = set + poseOf(heading, walkStep)
          numbers[first + pose] = pictures.add(
            panelBytes(inWindow(poses[pose], heading, walkStep, first > 0)),
          )
        }
      }
    }
  }
  return { numbers, pictures: pictures.items }
})

/** The same for the poses that cross the house's door, on the door's colour. Ghosts go up through it, and eyes down. */
const doorPoses = remembered(({ sheets: { panelBytes }, poses }: Artwork) => {
  const pictures = new Pool<Buffer>()
  const numbers = poses.map(() => NO_PICTURE)
  for (let set = 0; set < poses.length; set += POSES) {
    const heading = set === SpriteSet.Eyes ? Direction.Down : Direction.Up
    for (let walkStep = 0; walkStep < WALK_STEPS && set !== SpriteSet.Pacman; walkStep++) {
      const pose = set + poseOf(heading, walkStep)
      const onDoor = inWindow(poses[pose], heading, walkStep, false).recoloured(CLEAR, "d")
      numbers[pose] = pictures.add(panelBytes(onDoor))
    }
  }
  return { numbers, pictures: pictures.items }
})

/** Crops a corner mark to its corner. The firmware ORs these bytes into Pac-Man's picture, where that is black. */
function cornerBytes({ sheets: { panelBytes } }: Artwork, corner: Bitmap): Buffer {
  const { left, top } = corner.inkedBounds()
  return panelBytes(new Bitmap(CORNER_WIDTH, CORNER_HEIGHT, (x, y) => corner.at(left + x, top + y)))
}

/**
 * Draws an empty tile, and then a tile with each target and each arrow. Each is drawn without a dot and then
 * with one.
 */
function markTiles({ sheets: { panelBytes }, series }: Artwork): Buffer[] {
  const isOnDot = (x: number, y: number): boolean => (x - 3) >> 1 === 0 && (y - 3) >> 1 === 0
  const dot = new Bitmap(TILE_SIZE, TILE_SIZE, (x, y) => (isOnDot(x, y) ? "d" : CLEAR))
  const marks = [new Bitmap(TILE_SIZE, TILE_SIZE, () => CLEAR), ...series.Target, ...series.Arrow]
  return marks.flatMap((mark) => [panelBytes(mark), panelBytes(mark.under(dot))])
}

/** The font's last row is blank for capitals and digits, so it need not be sent. */
const CAPITAL_HEIGHT = 7

function modeWord(name: string): Bitmap {
  const letters = [...name.padEnd(MODE_LETTERS)].map((letter) => glyph(letter).recoloured(INK, "G"))
  return new Bitmap(8 * MODE_LETTERS, CAPITAL_HEIGHT, (x, y) => letters[x >> 3].at(x & 7, y))
}

const smallPictures = remembered((artwork: Artwork): Tables => {
  const { panelBytes, sprite } = artwork.sheets
  const digits = (colour: string): Buffer[] =>
    [..."0123456789"].map((digit) => panelBytes(glyph(digit).recoloured(INK, colour)))
  return {
    PRERENDERED_CORNERS: Buffer.concat(artwork.series.Corner.map((corner) => cornerBytes(artwork, corner))),
    HERO_COVERS_CORNERS: Buffer.of(Number(artwork.heroCoversCorners)),
    CROWN: crownTable(artwork),
    PRERENDERED_MARKS: markTiles(artwork),
    PRERENDERED_DIGITS: [...digits("W"), ...digits("G")],
    PRERENDERED_MODES: MODE_NAMES.map((name) => panelBytes(modeWord(name))),
    PRERENDERED_ENERGIZER: [panelBytes(glyph(" ")), panelBytes(sprite("energizer"))],
  }
})

/** Returns how many pictures of sprites the art makes, and how many of those an image of any size could hold. */
export function prerenderedPictureCounts(artwork: Artwork): { made: number; most: number } {
  const [inLanes, inDoor] = [prerenderedPoses(artwork), doorPoses(artwork)].map(
    ({ pictures }) => pictures.length,
  )
  return { made: inLanes + inDoor, most: Math.min(inLanes, PRERENDERED_SLOTS) + inDoor }
}

function numbersBelow(count: number, numbers: number[]): Buffer {
  return Buffer.from(numbers.map((number) => (number < count ? number : NO_PICTURE)))
}

/**
 * Makes the tables with only the first `kept` of the sprites' pictures. Those of the door come last, and need no
 * slots. A pose whose picture is left out is composed.
 */
export function prerenderedTables(artwork: Artwork, kept: number): Tables {
  const [lanes, door] = [prerenderedPoses(artwork), doorPoses(artwork)]
  const inLanes = lanes.pictures.slice(0, Math.min(kept, PRERENDERED_SLOTS))
  const inDoor = door.pictures.slice(0, kept - inLanes.length)
  return {
    ...smallPictures(artwork),
    PRERENDERED_POSES: numbersBelow(inLanes.length, lanes.numbers),
    PRERENDERED_PICTURES: Array.from(
      { length: PRERENDERED_SLOTS },
      (_, slot) => inLanes[slot] ?? Buffer.alloc(0),
    ),
    DOOR_POSES: numbersBelow(inDoor.length, door.numbers),
    DOOR_PICTURES: Buffer.concat(inDoor),
  }
}
