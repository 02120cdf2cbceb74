/** Turns a caller's settings, or a saved game's, into what the engine plays and what a saved game records. */
import { Choice, CHOICES } from "../../src/engine/choices"
import { checksumsOf } from "../content/checksums"
import { ARCADE_GAME, Checksums, GameChoices } from "../content/choices"
import { HostSetup, setupFor } from "../content/game-setup"
import { builtInMaze, builtInMazeNames } from "../content/maze/built-in"
import { CompiledMaze, compileMaze } from "../content/maze/compile"
import { parseMaze } from "../content/maze/parse"
import {
  checkUnchanged,
  LONGEST_TOUR,
  parseStickFile,
  StickFile,
  withKnownNames,
} from "../content/stick-file"
import { BUILT_IN_TEMPERS, NamedTemper, parseTempers } from "../content/temper-file"
import { quoted, UserError } from "../support/errors"
import { indexOfName } from "../support/names"
import { recentResults } from "../support/remember"
import { withStraightQuotes } from "../support/text"
import * as check from "../sandbox/look-ahead/arguments"

/** A Setup, with the names that a saved game gives its choices. */
export interface NamedSetup extends HostSetup {
  named: GameChoices
}

interface Content {
  mazes: CompiledMaze[]
  tempers: NamedTemper[]
}

export const SAVED_GAME = "the saved game"
const CONTENT_KEYS = ["mazes", "tempers"]
const MAZE_NAME = /^[a-z0-9-]{1,12}$/

// A program that learns starts thousands of games from the same texts.
const recentMazes = recentResults<CompiledMaze>(2 * LONGEST_TOUR)
const recentTempers = recentResults<NamedTemper[]>(16)

/** Node leaves a byte order mark in the text that it reads. */
const fileText = (what: string, value: unknown): string => check.text(what, value).replace(/^\uFEFF/, "")

function ownMaze(name: string, given: unknown): CompiledMaze {
  if (!MAZE_NAME.test(name))
    check.refuse("a maze's name", "up to 12 lower-case letters, digits or hyphens", name)
  if (builtInMazeNames().includes(name))
    throw new UserError(`the maze ${quoted(name)} is built in; give yours another name`)
  const source = `the maze ${quoted(name)}`
  const text = fileText(source, given)
  return recentMazes(`${name} ${text}`, () => compileMaze(name, parseMaze(text, source)))
}

/** As with `--tempers`, a temper in the text may take a built-in one's name. Its checksum tells them apart. */
function tempersWith(given: unknown): NamedTemper[] {
  if (given === undefined) return BUILT_IN_TEMPERS
  const text = fileText('"tempers"', given)
  const own = recentTempers(text, () => parseTempers(withStraightQuotes(text), "tempers"))
  return [...own, ...BUILT_IN_TEMPERS.filter(({ name }) => !own.some((each) => each.name === name))]
}

function knownFields(what: string, value: unknown, keys: string[]): Record<string, unknown> {
  const given = check.fields(what, value)
  for (const key of Object.keys(given)) indexOfName("setting", key, keys)
  return given
}

function contentIn({ mazes = {}, tempers }: Record<string, unknown>): Content {
  return {
    mazes: Object.entries(check.fields('"mazes"', mazes)).map(([name, text]) => ownMaze(name, text)),
    tempers: tempersWith(tempers),
  }
}

/** Returns the name of a maze that was given by name or as text. A text is added to `mazes`. */
function nameOfMaze(what: string, given: unknown, mazes: CompiledMaze[]): string {
  const text = check.text(what, given)
  if (!/[\r\n]/.test(text)) return text
  let name = "custom"
  for (let count = 2; mazes.some((maze) => maze.name === name); count++) name = `custom-${count}`
  mazes.push(ownMaze(name, text))
  return name
}

function valueOf(key: Choice, given: unknown, mazes: CompiledMaze[]): GameChoices[Choice] {
  const [choice, what] = [CHOICES[key], `"${key}"`]
  if ("least" in choice) return check.wholeNumber(what, given, choice.least, choice.most)
  if ("words" in choice) {
    const values: unknown[] = choice.words.includes("on") ? [false, true, ...choice.words] : choice.words
    if (!values.includes(given))
      check.refuse(what, `one of ${values.map((each) => JSON.stringify(each)).join(", ")}`, given)
    return typeof given === "string" ? choice.words.indexOf(given) : Number(given)
  }
  if (key !== "tour") return key === "maze" ? nameOfMaze(what, given, mazes) : check.text(what, given)
  if (!Array.isArray(given) || given.length > LONGEST_TOUR)
    check.refuse(what, `a list of up to ${LONGEST_TOUR} mazes`, given)
  return Array.from(given, (maze) => nameOfMaze(`each maze in ${what}`, maze, mazes))
}

function setupOf(named: GameChoices, { mazes, tempers }: Content): NamedSetup {
  const names = [...builtInMazeNames(), ...mazes.map(({ name }) => name)]
  for (const name of [named.maze, ...named.tour]) indexOfName("maze", name, names)
  return { ...setupFor(named, undefined, tempers, mazes), named }
}

export function readSettings(settings: unknown): NamedSetup {
  // A caller steers a ghost with turnGhost(). Only a saved game can have versus on.
  const keys = (Object.keys(CHOICES) as Choice[]).filter((key) => key !== "versus")
  const given = knownFields("the settings", settings, [...keys, ...CONTENT_KEYS])
  const content = contentIn(given)
  const values = keys.map((key) => [
    key,
    given[key] === undefined ? ARCADE_GAME[key] : valueOf(key, given[key], content.mazes),
  ])
  return setupOf({ ...ARCADE_GAME, ...Object.fromEntries(values) } as GameChoices, content)
}

export function readSavedGame(text: unknown, own: unknown): { file: StickFile; setup: NamedSetup } {
  const content = contentIn(knownFields("your own content", own, CONTENT_KEYS))
  const known = checksumsOf([...content.mazes, ...builtInMazeNames().map(builtInMaze)], content.tempers)
  const file = withKnownNames(parseStickFile(fileText(SAVED_GAME, text), SAVED_GAME), known)
  checkUnchanged(file, known, SAVED_GAME)
  return { file, setup: setupOf(file.choices, content) }
}

export function checksumsFor({ mazes, temper }: NamedSetup): Checksums {
  return checksumsOf(mazes, [temper])
}
