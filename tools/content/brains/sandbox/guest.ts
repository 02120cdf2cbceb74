/**
 * The code that runs inside the sandbox, next to a user's file. It provides "dotcade/brain", `console` and
 * `Math.random`, and carries out the host's commands. It is JavaScript in strings, because QuickJS has to
 * parse it.
 *
 * The guards, the random numbers and the simple functions of "dotcade/brain" repeat those in
 * src/engine/brains/user on purpose. A brain may call them thousands of times in one decision, and each call
 * to the host would cost as much as 2,000 steps. test/long/board-brains.test.ts checks that the two versions
 * agree.
 */
import { Fault } from "../../../../src/engine/brains/user/guards"
import { NEIGHBOURS_EFFORT } from "../../../../src/engine/brains/user/api"
import { FIELD_COLUMNS, MAZE_ROWS, HIDDEN_COLUMNS } from "../../../../src/engine/geometry"
import { EXITS, Food } from "../../../../src/engine/maze"

export const INTERFACE = "dotcade/brain"
export const GUARDS_MODULE = "dotcade/guards"
export const GUEST_MODULE = "dotcade/guest"

/** The name of the export in which script.ts lists a file's constants. */
export const CONSTANTS_EXPORT = "constants of the file"

export const MAX_LOG_LINES = 20
export const LONGEST_LOG_LINE = 200

export const API_NAMES = [
  ...[
    "Direction",
    "Mode",
    "Name",
    "pacman",
    "ghost",
    "ahead",
    "isWall",
    "neighbours",
    "exits",
    "distance",
    "route",
  ],
  ...["dots", "energizers", "hasDot", "hasEnergizer", "mode", "frightLeft", "frame", "random"],
]
export const GUARDS = ["spend", "item", "quotient", "remainder"]

export function guestExports(module: string): string {
  return `export { ${(module === INTERFACE ? API_NAMES : GUARDS).join(", ")} } from "${GUEST_MODULE}"`
}

const STATE = `
const { askHost } = globalThis
delete globalThis.askHost
delete globalThis.Date
const { parse, stringify } = JSON
const { round, floor } = Math

let user, question, randomState, effort = 0, searchEffort = 0, linesLogged = 0
/** These have one character for each tile, and are fetched from the host when first needed. */
let tileFlags, food

function game() {
  if (!question) throw new Error("the game can be seen only from a function, and not at the top of the file")
  return question
}
`

const API_SOURCE = `
function newEnum(...names) {
  const members = {}
  names.forEach((name, value) => Object.assign(members, { [name]: value, [value]: name }))
  return Object.freeze(members)
}
export const Direction = newEnum("Up", "Left", "Down", "Right")
export const Name = newEnum("Blinky", "Pinky", "Inky", "Clyde")
export const Mode = newEnum("Scatter", "Chase", "Frightened")

const ACROSS = [0, -1, 0, 1]
const DOWN = [-1, 0, 1, 0]
const WHOLE_GAME = 4

export const pacman = () => ({ ...game().pacman })
export const frame = () => game().frame
export const mode = (name) => game().modes[name === undefined ? WHOLE_GAME : name & 3]
export const frightLeft = (name) => game().frightLeft[name === undefined ? WHOLE_GAME : name & 3]

export function ghost(name) {
  const seen = game().ghosts[name & 3]
  return { ...seen, corner: { ...seen.corner } }
}

export function ahead(from, direction, tiles) {
  return { x: from.x + ACROSS[direction & 3] * tiles, y: from.y + DOWN[direction & 3] * tiles }
}

/** Off the field, the result is NaN. */
function lookUp(table, x, y) {
  const column = round(x) + ${HIDDEN_COLUMNS}, row = round(y)
  const isOnField = column >= 0 && column < ${FIELD_COLUMNS} && row >= 0 && row < ${MAZE_ROWS}
  return isOnField ? table.charCodeAt(column * ${FIELD_COLUMNS} + row) - 48 : NaN
}
const wrapped = (x) => ((round(x) + ${HIDDEN_COLUMNS}) & ${FIELD_COLUMNS - 1}) - ${HIDDEN_COLUMNS}
const exitsAt = (x, y) => lookUp((tileFlags ??= askHost("exits", "")), x, y) & ${EXITS}

export const isWall = (tile) => !exitsAt(tile.x, tile.y)

export function exits(actor) {
  const open = exitsAt(wrapped(actor.x), actor.y), ways = []
  for (let way = 0; way < 4; way++) if (open & (1 << way) && way !== (actor.heading ^ 2)) ways.push(way)
  return ways
}

export function neighbours({ x, y }) {
  const open = exitsAt(x, y), found = []
  effort += ${NEIGHBOURS_EFFORT}
  for (let heading = 0; heading < 4; heading++)
    if (open & (1 << heading)) found.push({ x: wrapped(x + ACROSS[heading]), y: round(y) + DOWN[heading], heading })
  return found
}

const DOT = ${Food.Dot & 0xf}, ENERGIZER = ${Food.Energizer & 0xf}
const allFood = () => (food ??= (game(), askHost("food", "")))

export const hasDot = (tile) => lookUp(allFood(), tile.x, tile.y) === DOT
export const hasEnergizer = (tile) => lookUp(allFood(), tile.x, tile.y) === ENERGIZER
export const dots = () => tilesWith(DOT)
export const energizers = () => tilesWith(ENERGIZER)

function tilesWith(kind) {
  const table = allFood(), mark = String.fromCharCode(48 + kind), tiles = []
  for (let at = table.indexOf(mark); at >= 0; at = table.indexOf(mark, at + 1))
    tiles.push({ x: floor(at / ${FIELD_COLUMNS}) - ${HIDDEN_COLUMNS}, y: at % ${FIELD_COLUMNS} })
  return tiles
}

/** Formats a tile for the host. */
function coordinates(tile) {
  const x = tile?.x, y = tile?.y
  if (typeof x !== "number" || typeof y !== "number" || x !== x || y !== y) fail(${Fault.NotATile}, tile)
  return round(x) + " " + round(y)
}

function search(kind, from, to, heading) {
  const [turn, steps, more] = parse(askHost(kind, coordinates(from) + " " + coordinates(to) + " " + heading))
  searchEffort += more
  return { turn, steps }
}
export const distance = (from, to) => search("distance", from, to, 0).steps
export const route = (from, to) => search("route", from, to, from?.heading | 0)

/** The engine's own generator, which gives ten bits. */
function nextRandom() {
  randomState ^= randomState << 13
  randomState ^= randomState >>> 17
  randomState ^= randomState << 5
  return randomState >>> 22
}
export const random = (below) => (nextRandom() * below) >> 10
Math.random = () => ((nextRandom() << 20) | (nextRandom() << 10) | nextRandom()) / 2 ** 30
`

const GUARDS_SOURCE = `
function fail(fault, value) {
  const error = new Error(show(value))
  error.name = "Fault " + fault
  throw error
}

export function spend(more) {
  effort += more
}

export function item(list, index) {
  if (Array.isArray(list) && !(index >= 0 && index < list.length)) fail(${Fault.NoSuchItem}, index)
  return list[index]
}

function checkDivision(dividend, divisor) {
  if (divisor === 0) fail(${Fault.DividedByZero})
  if (dividend !== (dividend | 0) || divisor !== (divisor | 0)) fail(${Fault.TooLarge})
}
export const quotient = (dividend, divisor) => (checkDivision(dividend, divisor), floor(dividend / divisor))
export const remainder = (dividend, divisor) => (checkDivision(dividend, divisor), dividend % divisor)
`

const CONSOLE = `
const MAX_ITEMS_SHOWN = 40

function show(value, depth = 0) {
  if (typeof value === "string") return depth ? stringify(value.slice(0, ${LONGEST_LOG_LINE})) : value.slice(0, ${LONGEST_LOG_LINE})
  if (typeof value === "function") return "a function"
  if (typeof value !== "object" || !value || value instanceof Error) return String(value)
  if (value instanceof Promise) return "a promise"
  if (depth > 2) return "..."
  const isList = Symbol.iterator in value, parts = []
  for (const each of isList ? value : Object.keys(value))
    if (parts.push(isList ? show(each, depth + 1) : each + ": " + show(value[each], depth + 1)) > MAX_ITEMS_SHOWN) break
  return isList ? "[" + parts.join(", ") + "]" : "{ " + parts.join(", ") + " }"
}

function log(...values) {
  if (++linesLogged > ${MAX_LOG_LINES + 1}) return
  const text = values.map((value) => show(value)).join(" ")
  askHost("log", text.slice(0, ${LONGEST_LOG_LINE + 1}))
}
globalThis.console = { log, info: log, debug: log, warn: log, error: log, table: log, dir: log }
`

const COMMANDS = `
/** Freezes plain data all the way down. It returns false for anything that could still change, such as a Map or a closure. */
function freeze(value, seen) {
  if (Object(value) !== value || seen.has(value)) return true
  seen.add(value)
  if (![Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value))) return false
  Object.freeze(value)
  if (Array.isArray(value)) return value.every((each) => freeze(each, seen))
  return Object.values(Object.getOwnPropertyDescriptors(value)).every((field) => "value" in field && freeze(field.value, seen))
}

const commands = {
  begin(state) {
    randomState = +state
    return ""
  },
  adopt(exports) {
    user = exports
    const functions = ["target", "turn", "steer"].filter((name) => typeof user[name] === "function")
    return [randomState, user.searches ? 1 : 0, ...functions].join(" ")
  },
  /** Replies with the name of a constant that cannot be frozen, if there is one. */
  freeze() {
    const { functions, values } = user[${JSON.stringify(CONSTANTS_EXPORT)}]
    const seen = new Set(functions.map((each) => Object.freeze(each)))
    return Object.keys(values).find((name) => !freeze(values[name], seen)) ?? ""
  },
  decide(text) {
    question = parse(text)
    randomState = question.randomState
    effort = searchEffort = linesLogged = 0
    food = undefined
    const result = user[question.call](question.call === "steer" ? pacman() : ghost(question.asker))
    const isDirection = typeof result === "number" && result === (result & 3)
    const choice = question.call === "target" ? coordinates(result) : isDirection ? result : "? " + show(result, 1)
    return "" + choice
  },
  /** This is a separate command because the host needs the totals even after a failure. */
  totals: () => randomState + " " + effort + " " + searchEffort,
  describe(error) {
    const parts = error instanceof Error ? [error.name, error.stack, error.message] : ["", "", show(error)]
    return parts.map((part) => String(part).slice(0, 1000)).join("\\u001f")
  },
}

export const enter = (command, detail) => commands[command](detail)
`

export const GUEST_SOURCE = [STATE, API_SOURCE, GUARDS_SOURCE, CONSOLE, COMMANDS].join("")
