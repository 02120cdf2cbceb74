/** Checks what a caller passes to the library or to a clone in the sandbox, since plain JavaScript has no compiler to do so. */
import type { Actor, Tile } from "../../../src/engine/brains/user/api"
import { CENTRED, Direction } from "../../../src/engine/geometry"
import type { Name } from "../../../src/engine/ghost"
import { MAX_FRAMES } from "../../content/stick-file"
import { quoted, UserError } from "../../support/errors"

function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value)
  if (typeof value === "function") return "a function"
  if (typeof value === "bigint") return `${value}n`
  if (typeof value !== "object" || !value) return String(value)
  if (ArrayBuffer.isView(value)) return "bytes"
  return Array.isArray(value) ? `a list of ${value.length}` : "an object"
}

export function refuse(what: string, wanted: string, value: unknown): never {
  throw new UserError(`${what} must be ${wanted}, not ${shown(value)}`)
}

export function wholeNumber(what: string, value: unknown, least: number, most: number): number {
  const isGood = typeof value === "number" && Number.isInteger(value) && value >= least && value <= most
  return isGood ? value : refuse(what, `a whole number from ${least} to ${most}`, value)
}

export function anyNumber(what: string, value: unknown): number {
  return typeof value === "number" && !Number.isNaN(value) ? value : refuse(what, "a number", value)
}

export function text(what: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(what, "a string", value)
}

/** Refuses a list, a Map and the like, whose contents would otherwise be ignored. */
export function fields(what: string, value: unknown): Record<string, unknown> {
  const isPlain = Object.prototype.toString.call(value) === "[object Object]"
  return isPlain ? (value as Record<string, unknown>) : refuse(what, "a plain object", value)
}

function isOneOfFour(value: unknown): value is number {
  return typeof value === "number" && value === (value & 3)
}

export function direction(what: string, value: unknown, orElse = ""): Direction {
  return isOneOfFour(value) ? value : refuse(what, `Direction.Up, Left, Down or Right${orElse}`, value)
}

export function stick(value: unknown): number {
  return value === null ? CENTRED : direction("the stick", value, ", or null to centre it")
}

export function frames(value: unknown): number {
  return wholeNumber("the number of frames", value, 0, MAX_FRAMES)
}

export function ghostName(value: unknown): Name {
  return isOneOfFour(value) ? value : refuse("a ghost's name", "Name.Blinky, Pinky, Inky or Clyde", value)
}

export function point(value: Tile): Tile {
  if (typeof value !== "object" || !value) refuse("a tile", "an object with an x and a y", value)
  return { x: anyNumber("a tile's x", value.x), y: anyNumber("a tile's y", value.y) }
}

/** Fractions are rounded, as they are for a bot. */
export function tile(value: Tile): Tile {
  const { x, y } = point(value)
  return { x: Math.round(x), y: Math.round(y) }
}

export function actor(value: Actor): Actor {
  const { x, y } = tile(value)
  return { x, y, heading: direction("an actor's heading", value.heading) }
}
