/** The options of the game that START plays, and of the demo. */
import { CHOICES } from "../../../src/engine/choices"
import { GameOptions, NO_AIDS } from "../../../src/screens/play/game-options"
import { LIVES } from "../../../src/storage/setting"
import { Tables } from "./image"
import { writeTable } from "./table-writer"

export enum OptionsEntry {
  First,
  Demo,
}

/**
 * Returns an entry with all its fields at 0, which gives the order of the fields. `versus` comes last, so that
 * a build without it can read the same table.
 */
export function blankOptions(hasVersus = true): Record<string, number> {
  const keys = Object.keys({ ...CHOICES, ...NO_AIDS }).filter((key) => key !== "versus")
  return Object.fromEntries([...keys, ...(hasVersus ? ["versus"] : [])].map((key) => [key, 0]))
}

/**
 * The table's first byte is the length of a row. Each maze then has a row, with the length of the tour that
 * starts there and that tour's mazes.
 */
function toursTable(tours: number[][]): Buffer {
  const rowBytes = 1 + Math.max(...tours.map((tour) => tour.length))
  return Buffer.concat([
    Buffer.of(rowBytes),
    ...tours.map((tour) => Buffer.concat([Buffer.of(tour.length, ...tour)], rowBytes)),
  ])
}

export function optionTables(first: GameOptions, demo: GameOptions, tours: number[][]): Tables {
  const entries = []
  entries[OptionsEntry.First] = { name: "first", options: first }
  entries[OptionsEntry.Demo] = { name: "demo", options: demo }
  return {
    OPTIONS_TABLE: writeTable("options", entries, blankOptions(), ({ options }) => ({ ...options })),
    DEFAULT_LIVES: Buffer.of(LIVES.indexOf(first.lives)),
    TOURS: toursTable(tours),
  }
}
