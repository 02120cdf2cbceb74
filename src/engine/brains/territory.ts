/**
 * Measures Pac-Man's territory for the `pack` brain. His territory is the junctions that he can reach before
 * any ghost.
 *
 * A survey is a flood fill from Pac-Man that scores his territory under each option, which is a turn that one
 * ghost could take. It does a few corridors at a time, so that it can be spread over several frames. Saved
 * games depend on every number here.
 */
import { columnOf, Direction, FIELD_COLUMNS, has, setOf, opposite, rowOf } from "../geometry"
import { farEndOf, junctionColumn, junctionRow, lengthOf, reversed } from "../graph"
import { Ghost, ghosts, isHunting } from "../ghost"
import { corridorFrom, exitOf, startOf } from "../maze"
import { pacman } from "../pacman"
import { tileFlags } from "../setup"
import { corridorThrough, stepsLeft } from "./corridors"

/**
 * Time is counted in quarter steps. Beyond its own corridor, a ghost's travel time is estimated from the rows
 * and columns between, plus a quarter to allow for walls.
 */
const STEP = 4
const ESTIMATED_STEP = 5
/** A junction's value to Pac-Man is his lead over the ghosts there, up to this limit. */
const SAFE_LEAD = 16
/** How much more Pac-Man's territory matters than the ghost's own distance from him. */
const TERRITORY_WEIGHT = 4
const MAX_JUNCTIONS = 14
const MAX_HUNTERS = 6
const NO_JUNCTION = 255

/**
 * Estimated travel times, indexed by the difference between two columns or two rows. The difference wraps
 * around.
 */
const timeAcross = Buffer.alloc(FIELD_COLUMNS)
const timeDown = Buffer.alloc(64)
for (let apart = 0; apart < 64; apart++) {
  timeDown[apart] = ESTIMATED_STEP * Math.min(apart, 64 - apart)
  if (apart < FIELD_COLUMNS) timeAcross[apart] = ESTIMATED_STEP * Math.min(apart, FIELD_COLUMNS - apart)
}

/**
 * A hunter is a ghost on its way to a junction. These lists are indexed by hunter, and give the corridor that
 * would lead Pac-Man into it, its junction's column and row, and its time of arrival there.
 */
const blocked: number[] = Array(MAX_HUNTERS)
const columns = Buffer.alloc(MAX_HUNTERS)
const rows = Buffer.alloc(MAX_HUNTERS)
const arrivals = Buffer.alloc(MAX_HUNTERS)
/**
 * The ghost that is choosing counts as the first few hunters, one for each option. These lists are indexed by
 * option.
 */
const turns = Buffer.alloc(3)
const costs: number[] = Array(3)
/**
 * For each junction of the territory, in the order found: its number, when Pac-Man gets there, and the set of
 * options under which he gets there first.
 */
const territory = Buffer.alloc(MAX_JUNCTIONS)
const times: number[] = Array(MAX_JUNCTIONS)
const allowedBy = Buffer.alloc(MAX_JUNCTIONS)

/** These lists and `survey` are the survey's whole state, which a snapshot must save. */
export const SURVEY_LISTS = [blocked, columns, rows, arrivals, turns, costs, territory, times, allowedBy]

/**
 * `next` is the next exit to explore. It is packed like a corridor, from an index into the territory and a
 * direction.
 * @record
 */
export const survey = { options: 0, hunters: 0, junctions: 0, next: 0 }

function addHunter(tile: number, exit: Direction): void {
  const corridor = corridorThrough(tile, exit)
  const hunter = survey.hunters++
  blocked[hunter] = reversed(corridor)
  columns[hunter] = junctionColumn(farEndOf(corridor))
  rows[hunter] = junctionRow(farEndOf(corridor))
  arrivals[hunter] = STEP * stepsLeft(tile, corridor)
}

/** @inline */
function timeTo(hunter: number, column: number, row: number): number {
  return arrivals[hunter] + timeAcross[(columns[hunter] - column) & 31] + timeDown[(rows[hunter] - row) & 63]
}

/** Sets up the hunters, with one option for each turn that this ghost could take at its next tile. */
export function placeHunters(ghost: Ghost): void {
  survey.hunters = survey.junctions = survey.next = 0
  for (let exit = Direction.Up; exit <= Direction.Right; exit++) {
    if (!has(tileFlags[ghost.nextTile], exit) || exit === opposite(ghost.heading)) continue
    const option = survey.hunters
    turns[option] = exit
    addHunter(ghost.nextTile, exit)
    costs[option] = timeTo(option, columnOf(pacman.tile), rowOf(pacman.tile))
  }
  survey.options = survey.hunters
  for (const other of ghosts) if (other !== ghost && isHunting(other)) addHunter(other.nextTile, other.plan)
}

/**
 * Adds a corridor's far end to the territory, under the options in which Pac-Man gets there first. He arrives
 * at `time`, and `behind` is how far into the corridor he already is.
 */
function claim(corridor: number, time: number, behind: number, options: number): void {
  const junction = farEndOf(corridor)
  const column = junctionColumn(junction)
  const row = junctionRow(junction)
  let lost = time + SAFE_LEAD
  for (let hunter = survey.hunters - 1; hunter >= 0; hunter--) {
    const arrival = timeTo(hunter, column, row)
    const isCutOff = arrival <= time || (blocked[hunter] === corridor && arrivals[hunter] >= behind)
    if (hunter >= survey.options) {
      if (isCutOff) return
      if (arrival < lost) lost = arrival
    } else if (isCutOff) options &= ~(1 << hunter)
    else if (has(options, hunter))
      costs[hunter] += TERRITORY_WEIGHT * ((arrival < lost ? arrival : lost) - time)
  }
  if (!options) return
  territory[survey.junctions] = junction
  times[survey.junctions] = time
  allowedBy[survey.junctions++] = options
}

export function beginSurvey(): void {
  territory.fillAt(0, MAX_JUNCTIONS, NO_JUNCTION)
  for (let exit = Direction.Up; exit <= Direction.Right; exit++) {
    if (!has(tileFlags[pacman.tile], exit)) continue
    const corridor = corridorThrough(pacman.tile, exit)
    const time = STEP * stepsLeft(pacman.tile, corridor)
    // A ghost that would come down this very corridor meets Pac-Man head on, so its distance is exact.
    for (let option = 0; option < survey.options; option++)
      if (blocked[option] === corridor) costs[option] = time
    claim(corridor, time, STEP * lengthOf(corridor) - time, setOf(survey.options) - 1)
  }
}

/** Explores this many more corridors, and returns whether any are left. */
export function continueSurvey(corridors: number): boolean {
  while (startOf(survey.next) < survey.junctions && survey.junctions < MAX_JUNCTIONS) {
    if (!corridors) return true
    const from = startOf(survey.next)
    const corridor = corridorFrom(territory[from], exitOf(survey.next))
    survey.next++
    if (!lengthOf(corridor) || territory.indexOf(farEndOf(corridor)) >= 0) continue
    claim(corridor, times[from] + STEP * lengthOf(corridor), 0, allowedBy[from])
    corridors--
  }
  return false
}

/** Returns the turn that leaves Pac-Man the least territory, as far as the survey has got. */
export function bestTurn(): Direction {
  let best = 0
  for (let option = 1; option < survey.options; option++) if (costs[option] < costs[best]) best = option
  return turns[best]
}
