/** The folder's colours and pictures as they stand, faults or no faults, and the ways to change them. */
import { computed } from "@preact/signals"
import { Colour, readPalette, Use } from "../../../../content/art/palette"
import { readSheet, withStripColours } from "../../../../content/art/picture-png"
import { readDrawings } from "../../../../content/art/picture-text"
import {
  BLANK,
  DYING_NAMES,
  followingHero,
  looksAlike,
  OWN_BODY_NAMES,
  replaceSprites,
  undrawnDying,
} from "../../../../content/art/sprites"
import { assetFile } from "../../../../content/text-file"
import { Bitmap } from "../../../../support/bitmap"
import { Findings } from "../../../../support/errors"
import { editFiles, folder, textOf } from "../../folder/work"
import { withColour, withPicture, withUse } from "../line-edits"

export const [PALETTE, SPRITES, SHEET] = ["palette.txt", "sprites.txt", "sprites.png"]

const paletteText = computed(() => textOf(PALETTE))
const writtenPalette = computed(() =>
  readPalette([assetFile(PALETTE), { path: PALETTE, text: paletteText.value }], new Findings()),
)

const sheet = computed(() => {
  const bytes = folder.value.get(SHEET)
  return bytes ? readSheet(SHEET, Buffer.from(bytes), writtenPalette.value, new Findings()) : undefined
})
const sheetDrawings = computed(() => sheet.value?.drawings ?? [])

export const palette = computed(() =>
  sheet.value ? withStripColours(writtenPalette.value, sheet.value, () => {}) : writtenPalette.value,
)

const textDrawings = computed(() => readDrawings({ path: SPRITES, text: textOf(SPRITES) }, new Findings()))

export const sprites = computed(() => {
  const drawings = textDrawings.value
  const pictures = replaceSprites([drawings, sheetDrawings.value], palette.value, new Findings())
  // An empty hero is a fault, but someone who has erased him to start afresh must not see the built-in one come back.
  for (const { name, bitmap } of sheetDrawings.value.length ? sheetDrawings.value : drawings)
    if (pictures.has(name) && !bitmap.inks().length) pictures.set(name, BLANK)
  return pictures
})

export function cssOf(letter: string): string | undefined {
  const colour = palette.value.colours.find((each) => each.letter === letter)
  return colour && `#${colour.rgb.toString("hex")}`
}

export function rowsOfPicture(bitmap: Bitmap): string[] {
  return bitmap
    .letters()
    .join("")
    .match(new RegExp(`.{${bitmap.width}}`, "g"))!
}

export function setColours(colours: Pick<Colour, "letter" | "rgb">[], group?: unknown): void {
  const text = colours.reduce(
    (so, { letter, rgb }) => withColour(so, letter, rgb.toString("hex")),
    textOf(PALETTE),
  )
  if (colours.length) editFiles({ [PALETTE]: text }, group)
}

export function setUse(use: Use, letters: string[], group?: unknown): void {
  editFiles({ [PALETTE]: withUse(textOf(PALETTE), use, letters) }, group)
}

/** The dying pictures to write with these changes, so that those which the user has not drawn follow the hero. */
function dyingPicturesFor(changes: Map<string, Bitmap>, written: string[]): Map<string, Bitmap> {
  const [before, after] = [sprites.value, new Map([...sprites.value, ...changes])]
  const undrawn = undrawnDying(before).filter((name) => looksAlike(before.get(name)!, after.get(name)!))
  if (undrawn.length === DYING_NAMES.length && !DYING_NAMES.some((name) => written.includes(name)))
    return new Map()
  return new Map([
    ...DYING_NAMES.map((name) => [name, after.get(name)!] as const),
    ...followingHero(undrawn, after),
  ])
}

/** A PNG sheet would win over the text, so its pictures and its colours move into the texts first. */
export function setPictures(pictures: { name: string; bitmap: Bitmap }[], group: object = {}): void {
  const byName = (all: typeof pictures): Map<string, Bitmap> =>
    new Map(all.map(({ name, bitmap }) => [name, bitmap]))
  const written = [...textDrawings.value, ...sheetDrawings.value, ...pictures].map(({ name }) => name)
  const all = new Map([
    ...byName(sheetDrawings.value),
    ...byName(pictures),
    ...dyingPicturesFor(byName(pictures), written),
  ])
  // A sheet has a box for each ghost's own body, and most are empty.
  const isUnused = (name: string, bitmap: Bitmap): boolean =>
    OWN_BODY_NAMES.includes(name) &&
    looksAlike(bitmap, BLANK) &&
    !textDrawings.value.some((each) => each.name === name)
  const text = [...all]
    .filter(([name, bitmap]) => !isUnused(name, bitmap))
    .reduce((so, [name, bitmap]) => withPicture(so, name, rowsOfPicture(bitmap)), textOf(SPRITES))
  const fromStrip = palette.value.colours.filter((colour) => !writtenPalette.value.colours.includes(colour))
  editFiles({ [SPRITES]: text, ...(sheetDrawings.value.length > 0 && { [SHEET]: undefined }) }, group)
  setColours(fromStrip, group)
}
