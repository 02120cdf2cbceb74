/** A game's choices as people name them, and as a build counts them. This module also runs in the browser. */
import { Choice, CHOICES, Choices } from "../../src/engine/choices"
import { indexOfName } from "../support/names"

export type GameChoices = { [Key in Choice]: (typeof CHOICES)[Key]["arcade"] }
export type NamedChoice = { [Key in Choice]: GameChoices[Key] extends string ? Key : never }[Choice]

/** The names that a build's menu counts along. */
export type Names = Record<NamedChoice, string[]>

/** What a saved game holds a checksum of, by name. A built-in brain has none, since it never changes. */
export type Checksums = Record<NamedChoice, Record<string, string>>

export interface Catalogue extends Names {
  checksums: Checksums
  /** What START plays until the menu is changed. */
  first: Pick<GameChoices, "maze" | "ghosts">
}

const KEYS = Object.keys(CHOICES) as Choice[]
export const NAMED_CHOICES = KEYS.filter((key): key is NamedChoice => typeof CHOICES[key].arcade === "string")

function mapChoices<Result>(valueOf: (key: Choice) => unknown): Result {
  return Object.fromEntries(KEYS.map((key) => [key, valueOf(key)])) as Result
}

export const ARCADE_GAME = mapChoices<GameChoices>((key) => CHOICES[key].arcade)

export function numberedChoices(choices: GameChoices, names: Names): Choices {
  return mapChoices((key) => {
    const value = choices[key]
    return typeof value === "string" ? indexOfName(key, value, names[key as NamedChoice]) : value
  })
}

export function namedChoices(numbers: Choices, names: Names): GameChoices {
  return mapChoices((key) => (key in names ? names[key as NamedChoice][numbers[key]] : numbers[key]))
}
