/**
 * The code that runs inside the sandbox, next to a user's file. It provides "dotcade/brain", `console` and
 * `Math.random`, and carries out the host's commands. The host never imports it: sandbox.ts reads its text,
 * strips the types and gives it to QuickJS. So it can import only types, and constants.ts.
 *
 * The guards, the random numbers and the simple functions of "dotcade/brain" repeat those in
 * src/engine/brains/user on purpose. A brain may call them thousands of times in one decision, and each call
 * to the host would cost as much as 2,000 steps. test/long/board-brains.test.ts checks that the two versions
 * agree.
 */
import type { Actor, Fruit, Ghost, Route, Tile } from "../../../src/engine/brains/user/api"
import type { Question } from "../../../src/engine/brains/user/hosted"
import {
  Direction,
  EXITS,
  Fault,
  FIELD_COLUMNS,
  FIRST_TILE_CODE,
  Food,
  HIDDEN_COLUMNS,
  LONGEST_LOG_LINE,
  MAX_LOG_LINES,
  MAZE_ROWS,
  Mode,
  Name,
  NEIGHBOURS_EFFORT,
  NOT_A_DIRECTION,
  SEPARATOR,
} from "./constants"

export type Export = "target" | "turn" | "steer" | "scatter" | "flee" | "learn"
export type Command = keyof typeof commands
/** Answers the guest's requests. */
export type Host = (
  request: "exits" | "food" | "distance" | "route" | "future" | "log",
  detail: string,
) => string

type Look =
  "ghost" | "fruit" | "frame" | "mode" | "frightLeft" | "dots" | "energizers" | "hasDot" | "hasEnergizer"
type MazeLook = "isWall" | "neighbours" | "exits" | "distance" | "route"

/** Asks look-ahead/futures.ts to do something in one of its states, with up to two arguments. */
export interface FutureRequest {
  state: number
  action: "begin" | "step" | "turnGhost" | "ghostTurns" | Look | MazeLook
  first?: unknown
  second?: unknown
}

/** A state's number, and the facts that nearly every search wants, which saves asking for each. */
export interface FutureState {
  number: number
  score: number
  lives: number
  level: number
  isOver: boolean
  round: number
  pacman: Actor
  /** Whether a tour has moved on from the real game's maze, which is the only one that the guest knows. */
  isInOtherMaze: boolean
}

type UserExports = Record<Export, (me: Actor, feedback?: unknown) => unknown> &
  Partial<Record<"searches" | "modes" | "weights", unknown>>

const globals = globalThis as { askHost?: Host; Date?: unknown; console?: unknown }
const askHost = globals.askHost!
delete globals.askHost
delete globals.Date
const { parse, stringify } = JSON
const { round, floor } = Math
const { isFinite } = Number

let user: UserExports
let question: (Question & { call: Export }) | undefined
let randomState: number
let [effort, searchEffort, linesLogged] = [0, 0, 0]
/** These have one character for each tile, and are fetched from the host when first needed. */
let tileFlags: string | undefined
let food: string | undefined

function tooEarly(): never {
  throw new Error("the game can be seen only from a function, and not at the top of the file")
}

const game = (): Question => question ?? tooEarly()

// What "dotcade/brain" offers

for (const each of [Direction, Mode, Name]) Object.freeze(each)
export { Direction, Mode, Name }

/** A file can get this value only by importing it, so one that was written before it existed cannot opt in. */
export const ALL_MODES = Symbol("ALL_MODES")

const ACROSS = [0, -1, 0, 1]
const DOWN = [-1, 0, 1, 0]
const WHOLE_GAME = 4

/** Reading a variable cannot throw, so until the first decision these hold something that throws when used. */
const UNKNOWN = { [Symbol.toPrimitive]: tooEarly } as unknown as number
export let score = UNKNOWN
export let lives = UNKNOWN
export let level = UNKNOWN

export const pacman = (): Actor => ({ ...game().pacman })
export const fruit = (): Fruit => ({ ...game().fruit })
export const frame = (): number => game().frame
export const mode = (name?: Name): Mode => game().modes[name === undefined ? WHOLE_GAME : name & 3]
export const frightLeft = (name?: Name): number =>
  game().frightLeft[name === undefined ? WHOLE_GAME : name & 3]

export function ghost(name: Name): Ghost {
  const seen = game().ghosts[name & 3]
  return { ...seen, corner: { ...seen.corner } }
}

export function ahead(from: Tile, direction: Direction, tiles: number): Tile {
  return { x: from.x + ACROSS[direction & 3] * tiles, y: from.y + DOWN[direction & 3] * tiles }
}

/** Off the field, the result is NaN. */
function lookUp(table: string, x: number, y: number): number {
  const column = round(x) + HIDDEN_COLUMNS
  const row = round(y)
  const isOnField = column >= 0 && column < FIELD_COLUMNS && row >= 0 && row < MAZE_ROWS
  return isOnField ? table.charCodeAt(column * FIELD_COLUMNS + row) - FIRST_TILE_CODE : NaN
}

const COLUMN_MASK = FIELD_COLUMNS - 1
const wrapped = (x: number): number => ((round(x) + HIDDEN_COLUMNS) & COLUMN_MASK) - HIDDEN_COLUMNS
const exitsAt = (x: number, y: number): number => lookUp((tileFlags ??= askHost("exits", "")), x, y) & EXITS

export const isWall = (tile: Tile): boolean => !exitsAt(tile.x, tile.y)

export function exits(actor: Actor): Direction[] {
  const open = exitsAt(wrapped(actor.x), actor.y)
  const ways = []
  for (let way = 0; way < 4; way++) if (open & (1 << way) && way !== (actor.heading ^ 2)) ways.push(way)
  return ways
}

export function neighbours({ x, y }: Tile): Actor[] {
  const open = exitsAt(x, y)
  const found = []
  effort += NEIGHBOURS_EFFORT
  for (let heading = 0; heading < 4; heading++)
    if (open & (1 << heading))
      found.push({ x: wrapped(x + ACROSS[heading]), y: round(y) + DOWN[heading], heading })
  return found
}

/** The host sends only the low four bits of each tile. */
const [DOT, ENERGIZER] = [Food.Dot & 0xf, Food.Energizer & 0xf]

/** `game` throws at the top of the file, where there is no food to see. */
const allFood = (): string => (food ??= game() && askHost("food", ""))

export const hasDot = (tile: Tile): boolean => lookUp(allFood(), tile.x, tile.y) === DOT
export const hasEnergizer = (tile: Tile): boolean => lookUp(allFood(), tile.x, tile.y) === ENERGIZER
export const dots = (): Tile[] => tilesWith(DOT)
export const energizers = (): Tile[] => tilesWith(ENERGIZER)

function tilesWith(kind: number): Tile[] {
  const table = allFood()
  const mark = String.fromCharCode(FIRST_TILE_CODE + kind)
  const tiles = []
  for (let at = table.indexOf(mark); at >= 0; at = table.indexOf(mark, at + 1))
    tiles.push({ x: floor(at / FIELD_COLUMNS) - HIDDEN_COLUMNS, y: at % FIELD_COLUMNS })
  return tiles
}

/** Formats a tile for the host. */
function coordinates(tile?: Partial<Tile>): string {
  const x = tile?.x
  const y = tile?.y
  if (typeof x !== "number" || typeof y !== "number" || x !== x || y !== y) {
    const hint = x !== x || y !== y ? "; NaN often comes from a call with an argument missing" : ""
    fail(Fault.NotATile, `${show(tile).slice(0, LONGEST_LOG_LINE)}, where x and y must be numbers${hint}`)
  }
  return round(x) + " " + round(y)
}

function search(kind: "distance" | "route", from: Tile, to: Tile, heading: number): Route {
  const [turn, steps, more] = parse(askHost(kind, coordinates(from) + " " + coordinates(to) + " " + heading))
  searchEffort += more
  return { turn, steps }
}

export const distance = (from: Tile, to: Tile): number => search("distance", from, to, 0).steps
export const route = (from: Actor, to: Tile): Route => search("route", from, to, from?.heading | 0)

/** The engine's own generator, which gives ten bits. */
function nextRandom(): number {
  randomState ^= randomState << 13
  randomState ^= randomState >>> 17
  randomState ^= randomState << 5
  return randomState >>> 22
}

export const random = (below: number): number => (nextRandom() * below) >> 10
Math.random = (): number => ((nextRandom() << 20) | (nextRandom() << 10) | nextRandom()) / 2 ** 30

// Looking ahead

/** The game as this decision found it. */
let present: FutureState | undefined

/** JSON would turn NaN into null, which centres the stick. */
const sendable = (value: unknown): unknown =>
  typeof value === "number" && !isFinite(value) ? "" + value : value

function askFutures(
  state: number,
  action: FutureRequest["action"],
  first?: unknown,
  second?: unknown,
): never {
  // With no prototype, the request is safe from a `toJSON` that the file has added to every object.
  const request = { __proto__: null, state, action, first: sendable(first), second: sendable(second) }
  const { value, error } = parse(askHost("future", stringify(request)))
  if (error) throw new Error(error)
  return value as never
}

class Future {
  #state: FutureState
  readonly #madeFor = question

  constructor(state: FutureState) {
    this.#state = state
  }

  get #now(): FutureState {
    if (this.#madeFor !== question) throw new Error("a clone can be used only in the decision that made it")
    return this.#state
  }

  clone(): Future {
    return new Future(this.#now)
  }

  step(stick: Direction | null, frames = 1): this {
    this.#state = askFutures(this.#now.number, "step", stick, frames)
    return this
  }

  turnGhost(name: Name, turn: Direction): this {
    this.#state = askFutures(this.#now.number, "turnGhost", name, turn)
    return this
  }

  ghostTurns(name: Name): Direction[] {
    return askFutures(this.#now.number, "ghostTurns", name)
  }

  get pacman(): () => Actor {
    return () => ({ ...this.#now.pacman })
  }

  // As in the library, each function is bound to its game, so that it can be passed around.
  static {
    const define = (name: string, get: (this: Future) => unknown): unknown =>
      Object.defineProperty(this.prototype, name, { get })
    for (const name of ["score", "lives", "level", "isOver", "round"] as const)
      define(name, function () {
        return this.#now[name]
      })
    const looks: Look[] = [
      "ghost",
      "fruit",
      "frame",
      "mode",
      "frightLeft",
      "dots",
      "energizers",
      "hasDot",
      "hasEnergizer",
    ]
    for (const name of looks)
      define(name, function () {
        return (value: unknown) => askFutures(this.#now.number, name, value)
      })
    for (const [name, inRealMaze] of Object.entries({ isWall, neighbours, exits, distance, route }))
      define(name, function () {
        return (first: never, second: never) => {
          const { isInOtherMaze, number } = this.#now
          return isInOtherMaze
            ? askFutures(number, name as MazeLook, first, second)
            : inRealMaze(first, second)
        }
      })
    Object.assign(this.prototype, { ahead, random })
  }
}

/** `game` throws at the top of the file. */
export const clone = (): Future => new Future((present ??= game() && askFutures(0, "begin")))

// The guards

/** The cause of each error that the guest itself threw. */
const faults = new WeakMap<Error, Fault>()

function fail(fault: Fault, detail?: string): never {
  const error = new Error(detail)
  faults.set(error, fault)
  throw error
}

export function spend(more: number): void {
  effort += more
}

export function item<Item>(list: Item[], index: number): Item {
  if (Array.isArray(list) && !(index >= 0 && index < list.length))
    fail(Fault.NoSuchItem, "it has no item " + show(index))
  return list[index]
}

function checkDivision(dividend: number, divisor: number): void {
  if (divisor === 0) fail(Fault.DividedByZero)
  if (dividend !== (dividend | 0) || divisor !== (divisor | 0)) fail(Fault.TooLarge)
}

export function quotient(dividend: number, divisor: number): number {
  checkDivision(dividend, divisor)
  return floor(dividend / divisor)
}

export function remainder(dividend: number, divisor: number): number {
  checkDivision(dividend, divisor)
  return dividend % divisor
}

// The console

const MAX_ITEMS_SHOWN = 40

function show(value: unknown, depth = 0): string {
  if (typeof value === "string")
    return depth ? stringify(value.slice(0, LONGEST_LOG_LINE)) : value.slice(0, LONGEST_LOG_LINE)
  if (typeof value === "function") return "a function"
  if (typeof value !== "object" || !value || value instanceof Error) return String(value)
  if (value instanceof Promise) return "a promise"
  if (depth > 2) return "..."
  const isList = Symbol.iterator in value
  const parts = []
  for (const each of isList ? (value as Iterable<never>) : Object.keys(value)) {
    parts.push(isList ? show(each, depth + 1) : each + ": " + show(value[each as never], depth + 1))
    if (parts.length > MAX_ITEMS_SHOWN) break
  }
  return isList ? "[" + parts.join(", ") + "]" : "{ " + parts.join(", ") + " }"
}

/** It sends one line and one character more than the limits, so that the host can say that some were cut. */
function log(...values: unknown[]): void {
  if (++linesLogged > MAX_LOG_LINES + 1) return
  const text = values.map((value) => show(value)).join(" ")
  askHost("log", text.slice(0, LONGEST_LOG_LINE + 1))
}

globals.console = { log, info: log, debug: log, warn: log, error: log, table: log, dir: log }

// The host's commands, each of which replies with text

const commands = {
  begin(state: string): string {
    randomState = +state
    return ""
  },
  adopt(exports: UserExports): string {
    user = exports
    const hasAllModes = user.modes === ALL_MODES
    const names: Export[] = ["target", "turn", "steer"]
    if (hasAllModes) names.push("scatter", "flee")
    const functions = names.filter((name) => typeof user[name] === "function")
    return [randomState, user.searches ? 1 : 0, hasAllModes ? 1 : 0, ...functions].join(" ")
  },
  decide(text: string): string {
    question = parse(text) as Question & { call: Export }
    ;({ randomState, score, lives, level } = question)
    effort = searchEffort = linesLogged = 0
    food = present = undefined
    const result =
      question.call === "learn"
        ? user.learn(pacman(), (question as { feedback?: unknown }).feedback)
        : user[question.call](question.call === "steer" ? pacman() : ghost(question.asker as Name))
    if (question.call === "target" || question.call === "scatter") return coordinates(result as Tile)
    const isDirection = typeof result === "number" && result === (result & 3)
    return isDirection ? "" + result : NOT_A_DIRECTION + show(result, 1)
  },
  /** Only training asks this. JSON has no NaN, so each weight is sent as text. */
  weights: (): string =>
    stringify(Object.entries(user.weights ?? {}).map(([name, value]) => [name, show(value, 1)])),
  /** This is a separate command because the host needs the totals even after a failure. */
  totals: (): string => randomState + " " + effort + " " + searchEffort,
  describe(error: unknown): string {
    const parts =
      error instanceof Error
        ? [faults.get(error) ?? Fault.Threw, error.name, error.stack, error.message]
        : [Fault.Threw, "", "", show(error)]
    return parts.map((part) => String(part).slice(0, 1000)).join(SEPARATOR)
  },
}

export const enter = (command: Command, detail: never): string => commands[command](detail)
