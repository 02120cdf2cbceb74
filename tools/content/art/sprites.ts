/** The pictures that a user may redraw: the hero, the ghosts and the fruit. */
import { SPRITE_SIZE } from "../../../src/video/sprites/geometry"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { Fault, Findings, quoted } from "../../support/errors"
import { BUILT_IN_GHOST_NAMES } from "./names"
import { BLACK, Palette } from "./palette"
import { builtInPictures, Drawing } from "./picture-text"

/** In a ghost's pictures, these stand for its own colour and for the colour of its frightened face. */
export const [BODY, FACE] = ["g", "f"]

export const BLANK = new Bitmap(SPRITE_SIZE, SPRITE_SIZE, () => CLEAR)

/** The two poses of each ghost's own body. They are blank until the user draws them. */
export const OWN_BODIES = BUILT_IN_GHOST_NAMES.map((name) =>
  [1, 2].map((pose) => `${name.toLowerCase()}-${pose}`),
)
export const OWN_BODY_NAMES = OWN_BODIES.flat()
export const SHARED_BODY = ["ghost-1", "ghost-2"]

const DRAWN = builtInPictures("sprites.txt")
/** The pictures that every arcade has. */
export const SPRITE_NAMES = [...DRAWN.keys()]
export const BUILT_IN_SPRITES = new Map([...DRAWN, ...OWN_BODY_NAMES.map((name) => [name, BLANK] as const)])
export const HERO_NAMES = SPRITE_NAMES.filter((name) => name.startsWith("hero-"))
export const DYING_NAMES = SPRITE_NAMES.filter((name) => name.startsWith("dying-"))
export const FRUIT_NAMES = SPRITE_NAMES.filter((name) => name.startsWith("fruit-"))

export function isPartOfGhost(name: string): boolean {
  return /^(ghost-|eyes-|scared)/.test(name) || OWN_BODY_NAMES.includes(name)
}

/** Returns the two poses that a ghost has while it is not frightened. One pose of its own serves for both. */
export function bodyOf(ghost: number, sprite: (name: string) => Bitmap): Bitmap[] {
  const own = OWN_BODIES[ghost].map(sprite).filter((pose) => !looksAlike(pose, BLANK))
  return own.length ? [own[0], own.at(-1)!] : SHARED_BODY.map(sprite)
}

/** Eyes and faces are drawn over a body, the hero may vanish as he dies, and a ghost may share its body. */
function mayBeEmpty(name: string): boolean {
  return /^(eyes-|scared|dying-)/.test(name) || OWN_BODY_NAMES.includes(name)
}

export function lettersFor(name: string, { colours }: Palette): string[] {
  const standIns = name === "scared" ? [BODY, FACE] : isPartOfGhost(name) ? [BODY] : []
  return [...colours.map(({ letter }) => letter), ...standIns]
}

function faultsOf({ name, bitmap, place, rowLines }: Drawing, palette: Palette): Fault[] {
  const fault = (cause: string): Fault[] => [{ ...place, cause }]
  if (!BUILT_IN_SPRITES.has(name))
    return fault(
      `there is no picture called ${quoted(name)}. The names are ${HERO_NAMES.join(", ")}, dying-1 to dying-10, ` +
        `${SPRITE_NAMES.filter(isPartOfGhost).join(", ")}, ${OWN_BODY_NAMES.join(", ")} and fruit-1 to fruit-8`,
    )
  if (bitmap.width > SPRITE_SIZE || bitmap.height > SPRITE_SIZE)
    return fault(
      `${name} is ${bitmap.width} by ${bitmap.height}, and the limit is ${SPRITE_SIZE} by ${SPRITE_SIZE}`,
    )
  const [used, known] = [bitmap.inks(), lettersFor(name, palette)]
  if (!used.length && !mayBeEmpty(name))
    return [
      {
        ...place,
        kind: "empty picture",
        pictures: [name],
        cause: `${name} is empty, so it could not be seen`,
      },
    ]
  return used
    .filter((letter) => !known.includes(letter))
    .map((letter) => ({
      ...place,
      line: rowLines?.[Math.floor(bitmap.letters().indexOf(letter) / bitmap.width)],
      cause: `${name} has ${quoted(letter)}, which is not a colour. Use . or one of ${known.join(" ")}`,
    }))
}

/** Centres a picture that is smaller than a sprite's square. */
function centred(bitmap: Bitmap): Bitmap {
  const [left, top] = [(SPRITE_SIZE - bitmap.width) >> 1, (SPRITE_SIZE - bitmap.height) >> 1]
  return new Bitmap(SPRITE_SIZE, SPRITE_SIZE, (x, y) => bitmap.at(x - left, y - top))
}

/** Draws one step of the hero spinning and shrinking away. */
function dyingPicture(hero: Bitmap, step: number): Bitmap {
  const [scale, angle] = [1 - step / DYING_NAMES.length, (step * Math.PI) / 2]
  const [cos, sin] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))]
  const middle = SPRITE_SIZE / 2
  return new Bitmap(SPRITE_SIZE, SPRITE_SIZE, (x, y) => {
    const [across, down] = [(x + 0.5 - middle) / scale, (y + 0.5 - middle) / scale]
    const [ownX, ownY] = [middle + across * cos + down * sin, middle + down * cos - across * sin]
    return ownX < 0 || ownY < 0 ? CLEAR : hero.at(Math.floor(ownX), Math.floor(ownY))
  })
}

/** Black looks the same as a see-through pixel, and a PNG sheet does not tell the two apart. */
export function looksAlike(one: Bitmap, other: Bitmap): boolean {
  return one.recoloured(BLACK, CLEAR).rows().join() === other.recoloured(BLACK, CLEAR).rows().join()
}

/** An empty hero is a fault, and the built-in picture stands in for him. */
function heroIn(sprites: Map<string, Bitmap>, name: string): Bitmap {
  return sprites.get(name)!.inks().length ? sprites.get(name)! : BUILT_IN_SPRITES.get(name)!
}

/** How this hero dies unless the user draws it: as the built-in one does if he is that one, or else by spinning away. */
function usualDying(sprites: Map<string, Bitmap>): Map<string, Bitmap> {
  const isBuiltIn = HERO_NAMES.every((name) => looksAlike(heroIn(sprites, name), BUILT_IN_SPRITES.get(name)!))
  const hero = heroIn(sprites, "hero-shut")
  return new Map(
    DYING_NAMES.map((name, step) => [
      name,
      isBuiltIn ? BUILT_IN_SPRITES.get(name)! : dyingPicture(hero, step),
    ]),
  )
}

/** The dying pictures that the user has not drawn. */
export function undrawnDying(sprites: Map<string, Bitmap>): string[] {
  const usual = usualDying(sprites)
  return DYING_NAMES.filter((name) => looksAlike(sprites.get(name)!, usual.get(name)!))
}

/**
 * Returns what a file must hold for these dying pictures to follow its hero. If it holds all of the built-in ones, they
 * follow him by themselves.
 */
export function followingHero(names: string[], sprites: Map<string, Bitmap>): Map<string, Bitmap> {
  const source = names.length === DYING_NAMES.length ? BUILT_IN_SPRITES : usualDying(sprites)
  return new Map(names.map((name) => [name, source.get(name)!]))
}

/** Returns a warning if this picture will probably not show as the user expects. */
function surpriseIn({ name, bitmap }: Drawing, earlier: Bitmap): Omit<Fault, "file"> | undefined {
  if (!looksAlike(earlier, BUILT_IN_SPRITES.get(name)!) && !looksAlike(earlier, centred(bitmap)))
    return { cause: `its ${name} is used in place of the one in sprites.txt. Keep only one of the two files` }
  if (name.startsWith("ghost-") && !bitmap.inks().includes(BODY))
    return {
      kind: "no ghost colour",
      pictures: [name],
      cause: `no pixel of ${name} has the ghost's own colour, so the ghosts all look alike, frightened or not`,
    }
  return undefined
}

/** Each list is one file's drawings. They replace the built-in pictures of the same names, and a later list wins. */
export function replaceSprites(
  files: Drawing[][],
  palette: Palette,
  findings: Findings,
): Map<string, Bitmap> {
  const sprites = new Map(BUILT_IN_SPRITES)
  for (const drawings of files) {
    const seen = new Set<string>()
    for (const drawing of drawings) {
      const { name, bitmap, place } = drawing
      const faults = seen.has(name)
        ? [{ ...place, cause: `${quoted(name)} is drawn twice` }]
        : faultsOf(drawing, palette)
      findings.faults.push(...faults)
      const surprise = !faults.length && surpriseIn(drawing, sprites.get(name)!)
      if (surprise) findings.warnings.push({ ...place, ...surprise })
      if (!faults.length) sprites.set(name, centred(bitmap))
      seen.add(name)
    }
  }
  const isKept = (name: string): boolean => looksAlike(sprites.get(name)!, BUILT_IN_SPRITES.get(name)!)
  const redrawn = files.flat().find(({ name }) => HERO_NAMES.includes(name) && !isKept(name))
  if (!redrawn) return sprites
  const kept = HERO_NAMES.filter(isKept)
  if (kept.length)
    findings.warnings.push({
      ...redrawn.place,
      kind: "hero partly drawn",
      pictures: kept,
      cause: `the hero goes through three pictures as he moves, and you have not redrawn ${kept.join(" or ")}`,
    })
  // A new hero would otherwise turn back into the built-in one as he dies.
  return DYING_NAMES.every(isKept) ? new Map([...sprites, ...usualDying(sprites)]) : sprites
}
