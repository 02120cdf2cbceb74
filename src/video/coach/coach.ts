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
import { paintModeNote, paintTilesNote, showElroyNote, showModeNote, showTilesNote } from "../margin/notes"
import { forgetCorners, showCorner } from "./corners"
import { placeMark } from "./mark-painter"
import { FIRST_ARROW, NO_TILE, resetMarks } from "./marks"
import { forgetStillMarks, hideStillMarks, reserveStillMarks, showStillMarks } from "./still-marks"
import { forgetGoals, goalOf, isVisible } from "./thoughts"

const LONGEST_COUNTDOWN = 99
const UNKNOWN = -1
const NOBODY = -1

/** @record The stage of Elroy that the note shows, and the moment of the game that the still picture shows. */
const seen = { elroy: 0, moment: 0 }
let coachShows = false
/** Whether the game is paused, or is showing a catch in practice. */
export let isStill = false
let hostDrawsMarks = false
/** The ghost whose marks are brought up to date in this frame, or NOBODY. */
export let coachTurn = NOBODY

/** For a field that has just been given its maze. */
export function beginCoach(): void {
  coachShows = true
  resetMarks(true)
  forgetGoals()
  seen.elroy = seen.moment = UNKNOWN
  showModeNote(modeName(), secondsOfMode())
  updateElroy()
  if (thought.searchers) showTilesNote(thought.lastTilesCovered)
  if (isStill) reserveStillMarks()
}

/** For a field that is about to be repainted. */
export function stopCoach(): void {
  coachShows = false
  coachTurn = NOBODY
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

/** @inline Once a frame. The mask takes the turn from Clyde, the last ghost, back to Blinky. */
export function passCoachTurnOn(): void {
  if (coachShows) coachTurn = (coachTurn + 1) & Name.Clyde
}

/** @inline Call it with the panel selected, just before the ghost whose turn it is is sent. */
export async function updateCoach(): Promise<void> {
  if (isStill || (simulated && hostDrawsMarks)) await updateEverything()
  else await takeTurn(coachTurn)
}

async function updateEverything(): Promise<void> {
  const moment = (round.frame << 4) | game.phase
  if (moment === seen.moment) return
  seen.moment = moment
  if (isStill) showStillMarks(!(simulated && hostDrawsMarks))
  for (let name = Name.Blinky; name <= Name.Clyde; name++) await takeTurn(name)
}

async function takeTurn(name: Name): Promise<void> {
  await markGhost(name, ghosts[name])
  await updateNote(name)
}

/** @inline */
async function markGhost(name: Name, ghost: Ghost): Promise<void> {
  const shows = isVisible(name) && !(simulated && hostDrawsMarks)
  let goal = NO_TILE
  if (shows) goal = goalOf(name, ghost)
  const aimsAtPacman = goal !== NO_TILE && goal === pacman.tile
  showCorner(name, aimsAtPacman)
  await placeMark(name, Picture.Target + name, aimsAtPacman ? NO_TILE : goal)
  // The arrow is one tile along the planned turn, where the ghost itself does not hide it.
  const plan = ghost.plan
  const arrowTile = shows && ghost.place === Place.Roaming ? tileAhead(ghost.nextTile, plan) : NO_TILE
  await placeMark(FIRST_ARROW + name, Picture.Arrow + name * 4 + plan, arrowTile)
}

/** @inline There are three notes, so one turn in four has none. */
async function updateNote(note: number): Promise<void> {
  if (note === 1) updateElroy()
  else if (note === 2 && thought.searchers) await paintTilesNote(thought.lastTilesCovered)
  else if (note === 3) await paintModeNote(modeName(), secondsOfMode())
}

/** @inline */
function updateElroy(): void {
  if (blinky.elroy !== seen.elroy) showElroyNote((seen.elroy = blinky.elroy))
}

/** @inline */
function modeName(): string {
  return moods.frightTicks ? "FRIGHT" : blinky.modeSwitches & 1 ? "CHASE" : "SCATTER"
}

/** It is 0 if there are too many to show. */
function secondsOfMode(): number {
  const frames = moods.frightTicks ? moods.frightTicks >> 1 : switchDue(blinky) - moods.clock
  return frames > LONGEST_COUNTDOWN * 60 ? 0 : Math.idiv(frames + 59, 60)
}
