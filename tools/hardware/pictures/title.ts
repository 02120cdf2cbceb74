/** The marquee's title, in the game's own letters. */
import { inDots, SERIES } from "../../content/artwork"
import { glyph, INK } from "../../content/art/font"
import { Bitmap, CLEAR } from "../../support/bitmap"
import { quoted, UserError } from "../../support/errors"

export const USUAL_TITLE = "DOTCADE"
const LONGEST_TITLE = 18
/** These match `inDots`: the pixels from one dot to the next, and from one letter to the next. */
const [DOT_PITCH, LETTER_PITCH] = [4, 28]
/** An accent is two dots tall, and stands two pixels clear of its letter. */
const ACCENT_HEIGHT = 2 * DOT_PITCH + 2

/** The game's font has no accents, so they are drawn here. The keys are Unicode's combining marks. */
const ABOVE: Record<string, string[]> = {
  "\u0300": [".WW...", "..WW.."], // grave
  "\u0301": ["...WW.", "..WW.."], // acute
  "\u0302": ["..WW..", ".W..W."], // circumflex
  "\u0303": [".WW..W", "W..WW."], // tilde
  "\u0304": ["......", ".WWWW."], // macron
  "\u0306": ["W....W", ".WWWW."], // breve
  "\u0307": ["......", "..WW.."], // dot
  "\u0308": ["......", "WW..WW"], // diaeresis
  "\u030a": ["..WW..", "..WW.."], // ring
  "\u030b": ["..W..W", ".W..W."], // double acute
  "\u030c": [".W..W.", "..WW.."], // caron
}
const BELOW: Record<string, string[]> = {
  "\u0327": ["...W..", "..WW.."], // cedilla
  "\u0328": ["...W..", "...WW."], // ogonek
}

interface Letter {
  base: string
  above?: string[]
  below?: string[]
}

function lettersOf(word: string): Letter[] {
  return word.match(/\P{M}\p{M}*|\p{M}+/gu)!.map((letter) => {
    const [base, ...marks] = letter
    const [above, below] = [ABOVE[marks[0]], BELOW[marks[0]]]
    if (!glyph(base).letters().includes(INK) || marks.length > Number(Boolean(above ?? below)))
      throw new UserError(
        `the marquee has no ${quoted(letter.normalize())}; use A to Z, with the common accents, digits and ! % ' + , - . / : ?`,
      )
    return { base, above, below }
  })
}

function wordInDots(letters: Letter[], colour: string, roomAbove: number, roomBelow: number): Bitmap {
  const plain = inDots(letters.map(({ base }) => base).join(""), colour)
  const accentAt = (rows: string[] | undefined, x: number, y: number): string => {
    const isDot = x % DOT_PITCH < DOT_PITCH - 1 && y % DOT_PITCH < DOT_PITCH - 1
    return isDot && rows?.[Math.floor(y / DOT_PITCH)]?.[Math.floor(x / DOT_PITCH)] === INK ? colour : CLEAR
  }
  return new Bitmap(plain.width, roomAbove + plain.height + roomBelow, (x, y) => {
    if (x >= plain.width) return CLEAR
    const { above, below } = letters[Math.floor(x / LETTER_PITCH)]
    if (y < roomAbove) return accentAt(above, x % LETTER_PITCH, y)
    if (y < roomAbove + plain.height) return plain.at(x, y - roomAbove)
    return accentAt(below, x % LETTER_PITCH, y - roomAbove - plain.height - 1)
  })
}

export function titleInDots(title: string): Bitmap {
  const text = title.toUpperCase().normalize("NFD").replace(/[‘’]/g, "'").trim()
  if (text === USUAL_TITLE) return SERIES.Logo[0]
  const words = (text.match(/\S+/g) ?? []).map(lettersOf)
  const letters = words.flat()
  if (!words.length || letters.length + words.length - 1 > LONGEST_TITLE)
    throw new UserError(`the marquee takes a title of 1 to ${LONGEST_TITLE} characters`)
  const roomAbove = letters.some(({ above }) => above) ? ACCENT_HEIGHT : 0
  const roomBelow = letters.some(({ below }) => below) ? 2 * DOT_PITCH : 0
  return words
    .map((word, index) => wordInDots(word, index % 2 ? "C" : "Y", roomAbove, roomBelow))
    .reduce((left, right) => left.beside(right, 20))
}
