/** Every picture that the firmware can show, put together from the sprite sheet. */
import { CLYDE_SHYNESS } from "../../src/engine/brains/targets"
import { Direction } from "../../src/engine/geometry"
import { FRUIT_POINTS } from "../../src/engine/levels"
import { poseOf, STRIDES } from "../../src/video/sprites/geometry"
import { Bitmap, CLEAR } from "../support/bitmap"
import { DIRECTIONS } from "./maze/grid"
import { glyph, INK, sprite } from "./sheets"

export const GHOST_COLOURS = ["R", "P", "C", "O"]
const FRUITS = ["cherries", "strawberry", "peach", "apple", "grapes", "rocket", "bell", "key"]
const MOUTHS = ["ajar", "ajar", "wide", "wide", "ajar", "ajar", "shut", "shut"]
/** A dot can show in a trail only at these strides, so the two skirts and the dots need few ready-made pictures. */
const FLUTTER_STRIDES = [6, 7, 0]
const DYING_PICTURES = 10

function eyes(heading: Direction): Bitmap {
  return sprite(`eyes-${Direction[heading].toLowerCase()}`)
}

function body(colour: string, stride: number): Bitmap {
  return sprite(FLUTTER_STRIDES.includes(stride) ? "ghost-2" : "ghost-1").recoloured("g", colour)
}

function poses(draw: (heading: Direction, stride: number) => Bitmap): Bitmap[] {
  const bitmaps: Bitmap[] = []
  for (const heading of DIRECTIONS)
    for (let stride = 0; stride < STRIDES; stride++) bitmaps[poseOf(heading, stride)] = draw(heading, stride)
  return bitmaps
}

/** By sprite set plus pose. */
export const POSE_BITMAPS: Bitmap[] = [
  ...GHOST_COLOURS.flatMap((colour) => poses((heading, stride) => body(colour, stride).under(eyes(heading)))),
  ...poses((heading, stride) => sprite(`pacman-${MOUTHS[stride]}`).facings()[heading]),
  ...poses((_, stride) => body("B", stride).under(sprite("scared").recoloured("f", "d"))),
  ...poses(() => body("W", 1).under(sprite("scared").recoloured("f", "R"))),
  ...poses((heading) => body("s", 1).under(eyes(heading))),
]

function points(value: number, colour: string): Bitmap {
  const digits = [...String(value)].map((digit) => sprite(`small-${digit}`).recoloured("C", colour))
  return digits.reduce((left, right) => left.beside(right, 1))
}

/** A word in the font's letters, with a dot for each pixel. */
export function inDots(name: string, colour: string): Bitmap {
  const [pitch, advance] = [4, 7]
  return new Bitmap(name.length * advance * pitch - pitch - 1, 7 * pitch - 1, (x, y) => {
    const [column, row] = [Math.floor(x / pitch), Math.floor(y / pitch)]
    const letter = Math.floor(column / advance)
    const inked = glyph(name[letter]).at((column % advance) + 1, row) === INK
    return inked && x % pitch < 3 && y % pitch < 3 ? colour : CLEAR
  })
}

function ring(radius: number, width: number, colour: string): Bitmap {
  return new Bitmap(2 * radius, 2 * radius, (x, y) => {
    const distance = Math.hypot(x + 0.5 - radius, y + 0.5 - radius)
    return distance <= radius && distance > radius - width ? colour : CLEAR
  })
}

/** Cuts a ring into arcs. Each comes with its centre, counted from the ring's corner. */
function arcsOf(whole: Bitmap, count: number): { bitmap: Bitmap; x: number; y: number }[] {
  const middle = whole.width / 2
  const arcAt = (x: number, y: number): number =>
    Math.round((Math.atan2(y + 0.5 - middle, x + 0.5 - middle) / (2 * Math.PI) + 1) * count) % count
  return Array.from({ length: count }, (_, arc) => {
    const own = new Bitmap(whole.width, whole.height, (x, y) =>
      arcAt(x, y) === arc ? whole.at(x, y) : CLEAR,
    )
    const { left, top, width, height } = own.inkedBounds()
    const bitmap = new Bitmap(width, height, (x, y) => own.at(left + x, top + y))
    return { bitmap, x: left + (width >> 1), y: top + (height >> 1) }
  })
}

/** Clyde turns away inside this ring round Pac-Man. */
export const RING = ring(CLYDE_SHYNESS * 8, 1, "O")
export const RING_ARCS = arcsOf(RING, 8)

/** A black outline, a pixel wide, sets it off from whatever is behind it. */
function outlined(bitmap: Bitmap): Bitmap {
  const steps = [-1, 0, 1]
  return new Bitmap(bitmap.width + 2, bitmap.height + 2, (x, y) => {
    const own = bitmap.at(x - 1, y - 1)
    const touchesInk = steps.some((across) =>
      steps.some((down) => bitmap.at(x - 1 + across, y - 1 + down) !== CLEAR),
    )
    return own === CLEAR && touchesInk ? "k" : own
  })
}

/** So that no dot beside it reads as part of it. */
function onBlack(bitmap: Bitmap, width: number): Bitmap {
  const left = (width - bitmap.width) >> 1
  return new Bitmap(width, bitmap.height + 2, (x, y) => {
    const isInside = x >= left && x < left + bitmap.width && y > 0 && y <= bitmap.height
    return isInside ? bitmap.at(x - left, y - 1).replace(CLEAR, "k") : "k"
  })
}

/** By ghost, as its scatter corner lies: a picture moved from the top left corner of its square to that one. */
function inOwnCorner(bitmap: Bitmap, name: number): Bitmap {
  const last = bitmap.width - 1
  return new Bitmap(bitmap.width, bitmap.height, (x, y) =>
    bitmap.at(name % 2 ? x : last - x, name < 2 ? y : last - y),
  )
}

/** The firmware knows each series by the name of its first picture, and counts along from there. */
export const SERIES: Record<string, Bitmap[]> = {
  Energizer: [sprite("energizer")],
  Portrait: GHOST_COLOURS.map((colour) => body(colour, 1).under(eyes(Direction.Right))),
  Life: [sprite("pacman-wide").facings()[Direction.Left]],
  Dying: Array.from({ length: DYING_PICTURES }, (_, index) => sprite(`dying-${index + 1}`)),
  Fruit: FRUITS.map(sprite),
  FruitPoints: FRUIT_POINTS.map((value) => points(value, "P")).map((bitmap) =>
    onBlack(bitmap, Math.max(bitmap.width, 14)),
  ),
  GhostPoints: [200, 400, 800, 1600].map((value) => onBlack(points(value, "C"), 22)),
  Target: GHOST_COLOURS.map((colour, name) => inOwnCorner(sprite("target").recoloured("g", colour), name)),
  Arrow: GHOST_COLOURS.flatMap((colour) => sprite("arrow").recoloured("g", colour).facings()),
  Turn: outlined(sprite("turn").recoloured("g", "W")).facings(),
  Corner: GHOST_COLOURS.map((colour, name) => inOwnCorner(sprite("corner").recoloured("g", colour), name)),
  RingArc: RING_ARCS.map(({ bitmap }) => bitmap),
  Sight: GHOST_COLOURS.map((colour) => ring(12, 2, colour)),
  Logo: [inDots("DOT", "Y"), inDots("CADE", "C")],
}
