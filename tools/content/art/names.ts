/** The ghosts' names, as the screen can show them. */
import { charactersOf } from "./font"

export const LONGEST_GHOST_NAME = 10

/** The firmware's font has a place for each of these, and never shows them. Names use those places for accented letters. */
const SPARE_CHARACTERS = '"#$()*;@[\\]_'
export const MAX_ACCENTED_LETTERS = SPARE_CHARACTERS.length

export function accentedLettersIn(names: string[]): string[] {
  return [...new Set(names.flatMap(charactersOf))].filter((character) => !/^\p{ASCII}$/u.test(character))
}

/** By the character that stands for it in the firmware's text: each accented letter of the names. */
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
