/** Reads the cabinet's settings as people type them, whether in an option, a personal folder or the page. */
import type { Board } from "../content/boards/read"
import type { Arcade } from "../content/folder/read"
import type { TextFile } from "../content/text-file"
import { Fault, FileError, UserError } from "../support/errors"
import { ABOUT_UNITS, CLEARANCES, parseLength, parseSize } from "./lengths"
import { MeasuredPart, MeasuredSizes, readMeasurement } from "./measurements"

const BED = { least: 20, most: 5000 }
/** In millimetres. */
export const SIZE_RANGES = {
  thickness: { least: 2, most: 8 },
  kerf: { least: 0, most: 0.5 },
  clearance: CLEARANCES,
}
/** No laser cuts finer than this many millimetres, so a smaller bare number was meant as inches. */
const FINEST_KERF = 0.03

/** The cabinets that are cut from sheets. */
export type Style = "bartop" | "mini"
export const BODY_NAMES = ["bartop", "mini", "card", "case"] as const
export type BodyName = (typeof BODY_NAMES)[number]

/** In millimetres. `either` is as wide as A4 and as tall as US Letter, so neither paper makes a printer shrink or crop it. */
export const PAPERS = { either: [210, 279.4], a4: [210, 297], letter: [215.9, 279.4] } satisfies Record<
  string,
  [number, number]
>
export type Paper = keyof typeof PAPERS

/** The built-in screens differ in their holes, so a list must say which one its cabinet is drawn for. */
export const SCREEN_KINDS = new Map([
  ["adafruit-1743", "Adafruit 1743"],
  ["red-2.8", "red, 2.8 inch"],
  ["red-3.2", "red, 3.2 inch"],
])

export interface CabinetSettings {
  /** A built-in cabinet, or a cabinet file. */
  cabinet?: BodyName | TextFile
  thickness?: number
  kerf?: number
  clearance?: number
  bed?: [number, number]
  screen?: string
  paper?: Paper
  measured?: MeasuredSizes
}

/** A handheld or a ready-made board needs none. */
export function usualCabinetOf({ form }: Board): Style | undefined {
  return form === "bartop" || form === "mini" ? form : undefined
}

function lengthBetween({ least, most }: typeof BED, example: string): (text: string) => number {
  return (text) => {
    const value = parseLength(text)
    if (value !== undefined && value >= least && value <= most) return value
    throw new UserError(
      `It must be a length from ${least} to ${most} mm. ${ABOUT_UNITS}; write inches like ${example}.`,
    )
  }
}

function kerf(text: string): number {
  const value = lengthBetween(SIZE_RANGES.kerf, "0.006in")(text)
  const isBare = parseLength(text, "in") !== value
  if (isBare && value > 0 && value < FINEST_KERF)
    throw new UserError(`No laser cuts as fine as ${value} mm. ${ABOUT_UNITS}; write inches like ${value}in.`)
  return value
}

function bed(text: string): [number, number] {
  const size = parseSize(text)
  if (size?.every((side) => side >= BED.least && side <= BED.most)) return size
  throw new UserError(
    `It must be a width and a height from ${BED.least} to ${BED.most} mm, like 300x200. ${ABOUT_UNITS}; write inches like 12x20in.`,
  )
}

function paper(text: string): Paper {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/^us[ -]?/, "")
  if (Object.hasOwn(PAPERS, name)) return name as Paper
  throw new UserError("It must be a4, letter or either.")
}

/** Each returns millimetres, or throws an error that says what is allowed. */
export const SIZE_READERS = {
  thickness: lengthBetween(SIZE_RANGES.thickness, "0.125in or 1/8in"),
  kerf,
  bed,
  clearance: lengthBetween(SIZE_RANGES.clearance, "0.008in"),
}
export type SizeName = keyof typeof SIZE_READERS

export const READERS = { ...SIZE_READERS, paper }

/** Only the settings that the folder gives. Its faults are thrown together, each with its line. */
export function cabinetSettingsOf({ cabinet: given, faultInSetting }: Arcade): CabinetSettings {
  const faults: Fault[] = []
  /** Returns the setting's name and value, or nothing if it has a fault. */
  function entry<Value>(path: string[], read: () => Value): [string, Value][] {
    try {
      return [[path.at(-1)!, read()]]
    } catch (error) {
      faults.push(faultInSetting(["cabinet", ...path], (error as Error).message))
      return []
    }
  }
  const sizes = (Object.keys(READERS) as (keyof typeof READERS)[])
    .filter((name) => given[name] !== undefined)
    .flatMap((name) => entry([name], () => READERS[name](String(given[name]))))
  const parts = Object.entries(given.measured ?? {}).map(([part, typed]) => {
    const read = Object.entries(typed).flatMap(([name, text]) =>
      entry(["measured", part, name], () => readMeasurement(part as MeasuredPart, name, String(text))),
    )
    return [part, Object.fromEntries(read)]
  })
  if (faults.length) throw new FileError(faults)
  const others = Object.entries({
    cabinet: given.file ?? given.style,
    screen: given.screen,
    measured: given.measured && Object.fromEntries(parts),
  })
  return Object.fromEntries([
    ...sizes,
    ...others.filter(([, value]) => value !== undefined),
  ]) as CabinetSettings
}
