/**
 * Shows what the ghosts think. In play it looks at one ghost and one note in each frame, so its cost has a fixed bound
 * and no mark is more than three frames old. While the game stands still it shows everything, at once.
 */
import { thought } from "../../engine/brains/routes"
import { game } from "../../engine/game"
import { tileAhead } from "../../engine/geometry"
import { blinky, Ghost, ghosts, Name, Place } from "../../engine/ghost"
import { moods, switchDue } from "../../engine/moods"
import { pacman } from "../../engine/pacman"
import { round } from "../../engine/round"
import { Picture } from "../../generated/art"
import { simulated } from "../../platform/link"
import { showElroyNote, showModeNote, showTilesNote } from "../margin/notes"
import { forgetCorners, showCorner } from "./corners"
import { FIRST_ARROW, NO_TILE, placeMark, resetMarks } from "./marks"
import { forgetStillMarks, hideStillMarks, reserveStillMarks, showStillMarks } from "./still-marks"
import { goalOf, isVisible } from "./thoughts"

const LONGEST_COUNTDOWN = 99
const UNKNOWN = -1

/** @record What the notes were last made from, and the moment of the game that the still picture shows. */
const seen = { mode: 0, elroy: 0, tiles: 0, moment: 0 }
export let coachShows = false
/** Whether the game is paused, or is showing a catch in practice. */
export let isStill = false
let hostDrawsMarks = false
let turn = Name.Blinky

/** For a field that has just been given its maze. */
export function beginCoach(): void {
  coachShows = true
  resetMarks(true)
  seen.tiles = seen.mode = seen.elroy = seen.moment = UNKNOWN
  for (const ghost of ghosts) updateNote(ghost.name)
  if (isStill) reserveStillMarks()
}

/** For a field that is about to be repainted. */
export function stopCoach(): void {
  coachShows = false
  resetMarks(false)
  forgetCorners()
  forgetStillMarks()
}

export function setStill(on: boolean): void {
  if (on === isStill) return
  isStill = on
  seen.moment = UNKNOWN
  if (!coachShows) return
  if (on) reserveStillMarks()
  else hideStillMarks()
}

/** The simulator's page can draw all the marks on every frame. The firmware then shows only the notes. */
export function setMarksDrawnByHost(on: boolean): void {
  hostDrawsMarks = on
  seen.moment = UNKNOWN
}

/** @inline Once a frame. */
export function updateCoach(): void {
  if (isStill || (simulated && hostDrawsMarks)) return updateEverything()
  turn = (turn + 1) & Name.Clyde
  markGhost(ghosts[turn])
  updateNote(turn)
}

function updateEverything(): void {
  const moment = (round.frame << 4) | game.phase
  if (moment === seen.moment) return
  seen.moment = moment
  for (const ghost of ghosts) {
    markGhost(ghost)
    updateNote(ghost.name)
  }
  if (isStill) showStillMarks(!(simulated && hostDrawsMarks))
}

function markGhost(ghost: Ghost): void {
  const name = ghost.name
  const shows = isVisible(ghost) && !(simulated && hostDrawsMarks)
  const goal = shows ? goalOf(ghost) : NO_TILE
  const aimsAtPacman = goal !== NO_TILE && goal === pacman.tile
  showCorner(name, aimsAtPacman)
  placeMark(name, Picture.Target + name, aimsAtPacman ? NO_TILE : goal)
  // The arrow is one tile along the planned turn, where the ghost itself does not hide it.
  const plan = ghost.plan
  const arrowTile = shows && ghost.place === Place.Roaming ? tileAhead(ghost.nextTile, plan) : NO_TILE
  placeMark(FIRST_ARROW + name, Picture.Arrow + name * 4 + plan, arrowTile)
}

/** There are three notes, and one turn in four has none. */
function updateNote(note: number): void {
  if (note === 0) updateMode()
  else if (note === 1) {
    if (blinky.elroy !== seen.elroy) showElroyNote((seen.elroy = blinky.elroy))
  } else if (note === 2 && thought.searchers && thought.lastTilesCovered !== seen.tiles) {
    showTilesNote((seen.tiles = thought.lastTilesCovered))
  }
}

function updateMode(): void {
  const frames = moods.frightTicks ? moods.frightTicks >> 1 : switchDue(blinky) - moods.clock
  const seconds = Math.min(Math.idiv(frames + 59, 60), LONGEST_COUNTDOWN + 1)
  const mode = moods.frightTicks ? "FRIGHT" : blinky.modeSwitches & 1 ? "CHASE" : "SCATTER"
  // The three names differ in length.
  const shown = (seconds << 3) | mode.length
  if (shown !== seen.mode) showModeNote(mode, seconds > LONGEST_COUNTDOWN ? 0 : seconds)
  seen.mode = shown
}
