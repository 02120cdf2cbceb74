/** The ghosts' names and the line under the title, as the screen can show them. */
import { charactersOf } from "./font"

export const BUILT_IN_GHOST_NAMES = ["Blinky", "Pinky", "Inky", "Clyde"]
export const LONGEST_GHOST_NAME = 10
export const BUILT_IN_TAGLINE = "Eat dots. Outwit ghosts."
export const LONGEST_TAGLINE = 28

/**
 * The firmware's font has a slot for each of these characters, but no screen uses them. Accented letters
 * borrow the slots.
 */
const SPARE_CHARACTERS = '"#$()*;@[\\]_'
export const MAX_ACCENTED_LETTERS = SPARE_CHARACTERS.length

export function accentedLettersIn(names: string[]): string[] {
  return [...new Set(names.flatMap(charactersOf))].filter((character) => !/^\p{ASCII}$/u.test(character))
}

/** Maps each borrowed character to the accented letter that is drawn in its slot. */
export function borrowedCharacters(names: string[]): Map<string, string> {
  return new Map(accentedLettersIn(names).map((letter, index) => [SPARE_CHARACTERS[index], letter]))
}

export function namesForScreen(names: string[]): string[] {
  const accented = accentedLettersIn(names)
  return names.map((name) =>
    charactersOf(name)
      .map((letter) => SPARE_CHARACTERS[accented.indexOf(letter)] ?? letter)
      .join(""),
  )
}
