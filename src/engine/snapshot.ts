/**
 * Saves the whole state of a game as bytes, and restores it.
 *
 * One function, exchangeGame(), lists the state for both directions. It passes each value through exchange(),
 * which writes it to the snapshot or reads it back. A snapshot is valid only for the Setup that it was taken
 * under, so to restore one from another game, first call newGame() with that Setup.
 */
import { PACK } from "./brains/catalogue"
import { survey, SURVEY_LISTS } from "./brains/territory"
import { brainMemory } from "./brains/user/memory"
import { pack } from "./brains/pack"
import { routes, sharedSearch } from "./brains/routes"
import { ghostEatenPause } from "./collisions"
import { takeEvents } from "./events"
import { fruit } from "./fruit"
import { game } from "./game"
import { FIELD_TILES } from "./geometry"
import { ghostCounts, ghosts, ghostsOnTile } from "./ghost"
import { house } from "./house"
import { modeTimers } from "./modes"
import { ghostClock } from "./pace"
import { pacman } from "./pacman"
import { giveTurnTo, player, playerIndex, players } from "./player"
import { rng } from "./random"
import { forgetPlanners } from "./roaming"
import { round } from "./round"
import { rebuildSearch, search } from "./search"
import { maze, setup } from "./setup"
import { followTour } from "./tour"

enum Purpose {
  Measure,
  Save,
  Restore,
}

/**
 * Saves or restores a large table somewhere other than the snapshot. The simulator uses this, because the
 * VM's heap may have no free block for a whole snapshot.
 */
export type TableHandler = (table: Buffer) => void

let purpose = Purpose.Measure
let snapshot: Buffer
let at = 0
let tableHandler: TableHandler | undefined

/** Returns the size of a snapshot of the current game. */
export function snapshotBytes(tables?: TableHandler): number {
  purpose = Purpose.Measure
  exchangeGame(tables)
  return at
}

/** Returns the bytes that it wrote. */
export function saveGame(into: Buffer, tables?: TableHandler): number {
  purpose = Purpose.Save
  snapshot = into
  exchangeGame(tables)
  return at
}

export function restoreGame(from: Buffer, tables?: TableHandler): void {
  purpose = Purpose.Restore
  snapshot = from
  exchangeGame(tables)
  ghostsOnTile.fillAt(0, FIELD_TILES, 0)
  for (const ghost of ghosts) ghostsOnTile[ghost.tile]++
  if (sharedSearch.searchers && sharedSearch.isSearching) rebuildSearch()
  forgetPlanners()
  takeEvents()
}

function exchangeGame(tables?: TableHandler): void {
  tableHandler = tables
  at = 0
  exchangeRecord(game)
  exchangeRecord(round)
  exchangeRecord(pacman)
  exchangeRecord(ghostCounts)
  exchangeRecord(ghostClock)
  exchangeRecord(house)
  exchangeRecord(modeTimers)
  exchangeRecord(ghostEatenPause)
  exchangeRecord(fruit)
  exchangeRecord(rng)
  giveTurnTo(exchange(playerIndex))
  for (let turn = 0; turn < setup.choices.players; turn++) {
    const each = players[playerIndex ^ turn]
    exchangeFields(each)
    exchangeBytes(each.houseDots, ghosts.length)
    exchangeTable(each.food, FIELD_TILES)
  }
  if (purpose === Purpose.Restore) followTour(player.level)
  for (const ghost of ghosts) {
    const pace = ghost.pace
    exchangeFields(ghost)
    exchangeFields(pace)
    exchangeBytes(pace.phases, pace.phases.length)
    exchangeList(pace.patterns)
  }
  if (sharedSearch.searchers) exchangeSearch()
  if (setup.choices.ghosts === PACK) exchangePack()
  if (brainMemory.isUsed && setup.choices.ghosts > PACK) brainMemory.version = exchange(brainMemory.version)
}

function exchangePack(): void {
  exchangeRecord(pack)
  exchangeRecord(survey)
  for (const list of SURVEY_LISTS) exchangeList(list)
}

function exchangeList(list: number[] | Buffer): void {
  for (let index = 0; index < list.length; index++) list[index] = exchange(list[index] | 0)
}

function exchangeSearch(): void {
  const junctions = maze.graph.junctions
  exchangeRecord(sharedSearch)
  exchangeRecord(search)
  for (const route of routes) exchangeTable(route, junctions)
}

/** @inline */
function exchangeRecord<Record>(record: Record): void {
  /** @unroll */
  for (const field in record) record[field] = exchange(record[field])
}

/** Exchanges an object's numbers and booleans, and skips its other fields. */
function exchangeFields<Thing>(thing: Thing): void {
  for (const field in thing) if (typeof thing[field] !== "object") thing[field] = exchange(thing[field])
}

function exchange<Value>(value: Value): Value {
  at += 4
  if (purpose === Purpose.Save) snapshot.setAt(at - 4, "i32", +value)
  if (purpose !== Purpose.Restore) return value
  const stored = snapshot.getAt(at - 4, "i32")
  return (typeof value === "boolean" ? stored !== 0 : stored) as unknown as Value
}

function exchangeTable(table: Buffer, length: number): void {
  if (!tableHandler) exchangeBytes(table, length)
  else if (purpose !== Purpose.Measure) tableHandler(table)
}

function exchangeBytes(bytes: Buffer, length: number): void {
  if (purpose === Purpose.Save) snapshot.blitAt(at, bytes, 0, length)
  if (purpose === Purpose.Restore) bytes.blitAt(0, snapshot, at, length)
  at += length
}
