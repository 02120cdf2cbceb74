/** A game's choices as people name them, and as a build counts them. This module also runs in the browser. */
import { Choice, CHOICES, Choices } from "../../src/engine/choices"
import { indexOfName } from "../support/names"

/** `tour` names the mazes that follow `maze`, and is empty if the game is no tour. */
export type GameChoices = { [Key in Choice]: Key extends "tour" ? string[] : (typeof CHOICES)[Key]["arcade"] }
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

export const ARCADE_GAME = mapChoices<GameChoices>((key) => (key === "tour" ? [] : CHOICES[key].arcade))

export function numberedChoices(choices: GameChoices, names: Names): Choices {
  return mapChoices((key) => {
    const value = choices[key]
    if (Array.isArray(value)) return Number(value.length > 0)
    return typeof value === "string" ? indexOfName(key, value, names[key as NamedChoice]) : value
  })
}

/** The game menu's tour: the build's other mazes, in their order from this one round. */
export function tourFrom(maze: string, names: Names): string[] {
  const place = names.maze.indexOf(maze)
  return [...names.maze.slice(place + 1), ...names.maze.slice(0, place)]
}

export function namedChoices(numbers: Choices, names: Names): GameChoices {
  const named = mapChoices<GameChoices>((key) =>
    key in names ? names[key as NamedChoice][numbers[key]] : numbers[key],
  )
  return { ...named, tour: numbers.tour ? tourFrom(named.maze, names) : [] }
}

/** Each brain, maze and temper that a game needs. */
export function namesUsedBy(choices: GameChoices): [NamedChoice, string][] {
  return [
    ...NAMED_CHOICES.map((key): [NamedChoice, string] => [key, choices[key]]),
    ...choices.tour.map((name): [NamedChoice, string] => ["maze", name]),
  ]
}
