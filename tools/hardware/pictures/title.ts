/** The marquee's title, in the game's own letters. */
import { charactersOf } from "../../content/art/font"
import { missingLetters, plainTitle, titleOnOneLine } from "../../content/art/logo"
import type { Artwork } from "../../content/art/pictures"
import { Bitmap } from "../../support/bitmap"
import { UserError } from "../../support/errors"
import { Point } from "../cabinet/part"

/** This is as long as the longest title that the screen can show. */
const LONGEST_TITLE = 33
const LINE_GAP = 7

/** The same look with another title, which is checked first. */
export function withTitle(artwork: Artwork, title: string): Artwork {
  const plain = plainTitle(title)
  if (!plain || charactersOf(plain).length > LONGEST_TITLE)
    throw new UserError(`the marquee takes a title of 1 to ${LONGEST_TITLE} characters`)
  const missing = missingLetters(plain)
  if (missing) throw new UserError(`on the marquee, ${missing}`)
  return { ...artwork, title }
}

function stacked(top: Bitmap, bottom: Bitmap): Bitmap {
  const width = Math.max(top.width, bottom.width)
  const centred = (line: Bitmap, x: number, y: number): string => line.at(x - ((width - line.width) >> 1), y)
  return new Bitmap(width, top.height + LINE_GAP + bottom.height, (x, y) =>
    y < top.height ? centred(top, x, y) : centred(bottom, x, y - top.height - LINE_GAP),
  )
}

/** The title on one line or on two, whichever can be drawn larger in this room, and the scale at which it fits. */
export function fittedTitle({ title, sheets }: Artwork, room: Point): { bitmap: Bitmap; scale: number } {
  const words = title.split(/\s+/).filter(plainTitle)
  const colours = sheets.uses.title
  const layouts = words.map((_, count) => {
    // The words go on taking the colours in turn from the first line to the second.
    const laterColours = colours.map((_, index) => colours[(index + count) % colours.length])
    const last = titleOnOneLine(words.slice(count).join(" "), laterColours)
    const bitmap = count ? stacked(titleOnOneLine(words.slice(0, count).join(" "), colours), last) : last
    return { bitmap, scale: Math.min(room[0] / bitmap.width, room[1] / bitmap.height) }
  })
  return layouts.sort((a, b) => b.scale - a.scale)[0]
}
