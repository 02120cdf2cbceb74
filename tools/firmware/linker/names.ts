/**
 * The ghosts' names, the page of the attract loop that introduces them, the tagline, and whether the arcade has a title of
 * its own.
 */
import { BUILT_IN_TITLE } from "../../content/art/logo"
import { namesForScreen } from "../../content/art/names"
import type { Artwork } from "../../content/art/pictures"
import { BUILT_IN_GHOST_NAMES } from "../../content/art/names"
import { Tables } from "./image"
import { words } from "./table-writer"

/** The names that the ghosts had in Japan. A ghost that has been renamed is shown without one. */
const NICKNAMES = ["Oikake", "Machibuse", "Kimagure", "Otoboke"]
const NICKNAME_COLUMN = 8
/** This many characters fit beside a ghost's picture. */
const LONGEST_LINE = 23

export function nameTables({ ghostNames, title, tagline }: Artwork): Tables {
  const texts = namesForScreen([...ghostNames, tagline])
  const names = texts.slice(0, -1)
  const headings = names.map((name, ghost) =>
    name === BUILT_IN_GHOST_NAMES[ghost].toUpperCase()
      ? name.padEnd(NICKNAME_COLUMN) + NICKNAMES[ghost]
      : name,
  )
  const mirrors = [`Mirrors ${names[0]}'s chase`, `Mirrors ${names[0]}`].find(
    (line) => line.length <= LONGEST_LINE,
  )!
  const habits = ["Follows your trail", "Lies in wait ahead", mirrors, "Shies away up close"]
  return {
    HAS_OWN_TITLE: Buffer.of(Number(title !== BUILT_IN_TITLE)),
    TAGLINE: Buffer.from(texts.at(-1)!),
    GHOST_NAMES: Buffer.from(words(names)),
    GHOST_INTRODUCTIONS: Buffer.from(words(headings.flatMap((heading, ghost) => [heading, habits[ghost]]))),
  }
}
