/** Every picture that the firmware can show, put together from the sprite sheet. */
import { CLYDE_RETREAT_TILES } from "../../../src/engine/brains/targets"
import { Direction } from "../../../src/engine/geometry"
import { Name } from "../../../src/engine/ghost"
import { FRUIT_POINTS } from "../../../src/engine/levels"
import { poseOf, POSES, SPRITE_SIZE, SpriteSet, WALK_STEPS } from "../../../src/video/sprites/geometry"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { DIRECTIONS } from "../maze/grid"
import { drawLogo } from "./logo"
import { BUILT_IN_TAGLINE } from "./names"
import { BLACK } from "./palette"
import { Sheets } from "./sheets"
import { BODY, bodyOf, DYING_NAMES, FACE, FRUIT_NAMES, SHARED_BODY } from "./sprites"

export const MOUTHS = ["ajar", "ajar", "wide", "wide", "ajar", "ajar", "shut", "shut"]
/**
 * A dot can show in a sprite's trail only at these walk steps. Using the second body at just these keeps the
 * number of pre-rendered pictures small.
 */
export const FLUTTER_STEPS = [6, 7, 0]

export interface Artwork {
  sheets: Sheets
  /** The title as it was written, with any marks that change its colour. */
  title: string
  /** The line under the title. */
  tagline: string
  ghostNames: string[]
  /** Each sprite's poses. The index is a SpriteSet plus the number of a pose. */
  poses: Bitmap[]
  /**
   * The pictures that stand still, in lists. The firmware has a constant for the first of each list, and adds
   * an index to it.
   */
  series: Record<string, Bitmap[]>
  /** Clyde turns away inside this ring round Pac-Man. */
  ring: Bitmap
  /** Whether the hero has colour where the coach marks his corners. */
  heroCoversCorners: boolean
}

export function wallColourOf({ uses: { walls } }: Pick<Sheets, "uses">, mazeNumber: number): string {
  return walls[mazeNumber % walls.length]
}

function ghost(body: Bitmap[], colour: string, walkStep: number, face: Bitmap): Bitmap {
  return body[Number(FLUTTER_STEPS.includes(walkStep))].under(face).recoloured(BODY, colour)
}

function eyes({ sprite }: Sheets, heading: Direction): Bitmap {
  return sprite(`eyes-${Direction[heading].toLowerCase()}`)
}

/**
 * Dots pass under a sprite along its two middle rows and columns. A pre-rendered picture cannot show them there,
 * so those pixels are black in every way of drawing it.
 */
function hidingDots(bitmap: Bitmap): Bitmap {
  const isMiddle = (at: number): boolean => at === SPRITE_SIZE / 2 - 1 || at === SPRITE_SIZE / 2
  return new Bitmap(SPRITE_SIZE, SPRITE_SIZE, (x, y) => (isMiddle(x) || isMiddle(y) ? BLACK : CLEAR)).under(
    bitmap,
  )
}

function poses(draw: (heading: Direction, walkStep: number) => Bitmap): Bitmap[] {
  const bitmaps: Bitmap[] = []
  for (const heading of DIRECTIONS) {
    for (let walkStep = 0; walkStep < WALK_STEPS; walkStep++)
      bitmaps[poseOf(heading, walkStep)] = hidingDots(draw(heading, walkStep)).flattened()
  }
  return bitmaps
}

function drawPoses(sheets: Sheets): Bitmap[] {
  const { sprite, uses } = sheets
  const shared = SHARED_BODY.map(sprite)
  const scared = ([body, face]: string[], walkStep: number): Bitmap =>
    ghost(shared, body, walkStep, sprite("scared").recoloured(FACE, face))
  return [
    ...uses.ghosts.flatMap((colour, name) => {
      const body = bodyOf(name, sprite)
      return poses((heading, walkStep) => ghost(body, colour, walkStep, eyes(sheets, heading)))
    }),
    ...poses((heading, walkStep) => sprite(`hero-${MOUTHS[walkStep]}`).facings()[heading]),
    ...poses((_, walkStep) => scared(uses.frightened, walkStep)),
    ...poses(() => scared(uses.flashing, 1)),
    ...poses((heading) => ghost(shared, uses.eaten[0], 1, eyes(sheets, heading))),
  ]
}

function points({ sprite }: Sheets, value: number, colour: string): Bitmap {
  const digits = [...String(value)].map((digit) => sprite(`small-${digit}`).recoloured("C", colour))
  return digits.reduce((left, right) => left.beside(right, 1))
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

const RING = ring(CLYDE_RETREAT_TILES * 8, 1, BODY).flattened()
export const RING_ARCS = arcsOf(RING, 8)

/** Adds a black outline one pixel wide, so that the picture stands out from whatever is behind it. */
function outlined(bitmap: Bitmap): Bitmap {
  const steps = [-1, 0, 1]
  return new Bitmap(bitmap.width + 2, bitmap.height + 2, (x, y) => {
    const own = bitmap.at(x - 1, y - 1)
    const touchesInk = steps.some((across) =>
      steps.some((down) => bitmap.at(x - 1 + across, y - 1 + down) !== CLEAR),
    )
    return own === CLEAR && touchesInk ? BLACK : own
  })
}

/** Puts a picture on a black rectangle, so that no dot beside it looks like part of it. */
function onBlack(bitmap: Bitmap, width: number): Bitmap {
  const left = (width - bitmap.width) >> 1
  return new Bitmap(width, bitmap.height + 2, (x, y) => {
    const isInside = x >= left && x < left + bitmap.width && y > 0 && y <= bitmap.height
    return isInside ? bitmap.at(x - left, y - 1).replace(CLEAR, BLACK) : BLACK
  })
}

/** Mirrors a mark from the top left of its square into the corner that this ghost scatters to. */
function inOwnCorner(bitmap: Bitmap, name: number): Bitmap {
  const last = bitmap.width - 1
  return new Bitmap(bitmap.width, bitmap.height, (x, y) =>
    bitmap.at(name % 2 ? x : last - x, name < 2 ? y : last - y),
  )
}

function drawSeries(sheets: Sheets, title: string): Artwork["series"] {
  const { sprite, uses } = sheets
  return {
    Energizer: [sprite("energizer")],
    Portrait: uses.ghosts.map((colour, name) =>
      ghost(bodyOf(name, sprite), colour, 1, eyes(sheets, Direction.Right)),
    ),
    Life: [sprite("hero-wide").facings()[Direction.Left]],
    Dying: DYING_NAMES.map(sprite),
    Fruit: FRUIT_NAMES.map(sprite),
    FruitPoints: FRUIT_POINTS.map((value) => points(sheets, value, "P")).map((bitmap) =>
      onBlack(bitmap, Math.max(bitmap.width, 14)),
    ),
    GhostPoints: [200, 400, 800, 1600].map((value) => onBlack(points(sheets, value, "C"), 22)),
    Target: uses.ghosts.map((colour, name) => inOwnCorner(sprite("target").recoloured(BODY, colour), name)),
    Arrow: uses.ghosts.flatMap((colour) => sprite("arrow").recoloured(BODY, colour).facings()),
    Turn: outlined(sprite("turn").recoloured(BODY, "W")).facings(),
    Corner: uses.ghosts.map((colour, name) => inOwnCorner(sprite("corner").recoloured(BODY, colour), name)),
    RingArc: RING_ARCS.map(({ bitmap }) => bitmap.recoloured(BODY, uses.ghosts[Name.Clyde])),
    Sight: uses.ghosts.map((colour) => ring(12, 2, colour)),
    Logo: [drawLogo(title, uses.title)!],
  }
}

function overlap(one: Bitmap, other: Bitmap): boolean {
  const others = other.letters()
  return one.letters().some((letter, at) => letter !== CLEAR && letter !== BLACK && others[at] !== CLEAR)
}

export function drawArtwork(
  sheets: Sheets,
  title: string,
  ghostNames: string[],
  tagline = BUILT_IN_TAGLINE,
): Artwork {
  const [poses, series] = [drawPoses(sheets), drawSeries(sheets, title)]
  const corners = series.Corner.reduce((all, corner) => all.under(corner)).flattened()
  return {
    sheets,
    title,
    tagline,
    ghostNames,
    poses,
    series,
    ring: RING.recoloured(BODY, sheets.uses.ghosts[Name.Clyde]),
    heroCoversCorners: poses
      .slice(SpriteSet.Pacman, SpriteSet.Pacman + POSES)
      .some((pose) => overlap(pose, corners)),
  }
}
