/**
 * The coach shows what the ghosts are planning. During play it updates one ghost's marks in each
 * frame, so its cost is bounded and no mark is more than three frames old. While the game stands still, it
 * shows all of its marks at once.
 */
import { sharedSearch } from "../../engine/brains/routes"
import { game } from "../../engine/game"
import { tileAhead } from "../../engine/geometry"
import { blinky, Ghost, ghosts, Mode, Name, Place } from "../../engine/ghost"
import { modeTimers, switchDue } from "../../engine/modes"
import { pacman } from "../../engine/pacman"
import { round } from "../../engine/round"
import { Picture } from "../../generated/art"
import { simulated } from "../../platform/link"
import { paintModeNote, paintTilesNote, showElroyNote, showModeNote, showTilesNote } from "../margin/notes"
import { forgetCorners, showCorner } from "./corners"
import { placeMark } from "./mark-painter"
import { FIRST_ARROW, NO_TILE, resetMarks } from "./marks"
import { forgetStillMarks, hideStillMarks, reserveStillMarks, showStillMarks } from "./still-marks"
import { forgetGoals, goalOf, isVisible } from "./goals"

const LONGEST_COUNTDOWN = 99
const UNKNOWN = -1

/**
 * What is on screen now: the notes, and the moment of the game whose still marks are shown.
 * @record
 */
const seen = { elroy: 0, mode: 0, seconds: 0, tiles: 0, moment: 0 }
/** When Blinky next changes mode. It is slow to work out, so it is kept from when the note last changed. */
let modeEndsAt = 0
export let coachShows = false
/** Whether the game is paused, or is showing a catch in practice. */
export let isStill = false
let hostDrawsMarks = false
/** The ghost whose marks are updated next. */
let turn = Name.Blinky

/** Starts the coach. Call it just after a maze has been put on screen. */
export function beginCoach(): void {
  coachShows = true
  resetMarks(true)
  forgetGoals()
  seen.elroy = seen.moment = UNKNOWN
  seen.tiles = sharedSearch.lastTilesCovered
  readMode()
  showModeNote(seen.mode, seen.seconds)
  updateElroy()
  if (sharedSearch.searchers) showTilesNote(seen.tiles)
  if (isStill) reserveStillMarks()
}

/** Stops the coach without erasing its marks, because the field is about to be repainted anyway. */
export function stopCoach(): void {
  coachShows = false
  turn = Name.Blinky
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

/** The simulator can draw all the marks itself, on every frame. The firmware then shows only the notes. */
export function setMarksDrawnByHost(on: boolean): void {
  hostDrawsMarks = on
  seen.moment = UNKNOWN
}

/** Call this once a frame, with the panel selected, before the sprites are sent. @inline */
export async function updateCoach(): Promise<void> {
  if (isStill || (simulated && hostDrawsMarks)) await updateEverything()
  else await takeTurn(turn)
  // The mask wraps from Clyde, the last ghost, back to Blinky.
  turn = (turn + 1) & Name.Clyde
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
  // Elroy changes seldom, so one turn in four is enough.
  if (name === Name.Pinky) updateElroy()
}

/** @inline */
async function markGhost(name: Name, ghost: Ghost): Promise<void> {
  const shows = isVisible(name) && !(simulated && hostDrawsMarks)
  let goal = NO_TILE
  if (shows) goal = goalOf(name, ghost)
  const aimsAtPacman = goal !== NO_TILE && goal === pacman.tile
  showCorner(name, aimsAtPacman)
  await placeMark(name, Picture.Target + name, aimsAtPacman ? NO_TILE : goal)
  // The arrow goes one tile along the planned turn, so that the ghost itself does not hide it.
  const plan = ghost.plan
  const arrowTile = shows && ghost.place === Place.Roaming ? tileAhead(ghost.nextTile, plan) : NO_TILE
  await placeMark(FIRST_ARROW + name, Picture.Arrow + name * 4 + plan, arrowTile)
}

/** The mode and the tiles searched take long to draw, and change in busy frames, so the painter chooses when. @inline */
export function isModeNew(): boolean {
  return coachShows && hasModeChanged()
}

function hasModeChanged(): boolean {
  const seconds = secondsOfMode()
  return seconds !== seen.seconds || currentMode() !== seen.mode
}

function readMode(): void {
  modeEndsAt = switchDue(blinky)
  seen.mode = currentMode()
  seen.seconds = secondsOfMode()
}

export async function paintMode(): Promise<void> {
  readMode()
  await paintModeNote(seen.mode, seen.seconds)
}

/** @inline */
export function isTileCountNew(): boolean {
  return coachShows && seen.tiles !== sharedSearch.lastTilesCovered
}

export async function paintTileCount(): Promise<void> {
  seen.tiles = sharedSearch.lastTilesCovered
  if (sharedSearch.searchers) await paintTilesNote(seen.tiles)
}

/** @inline */
function updateElroy(): void {
  if (blinky.elroy !== seen.elroy) showElroyNote((seen.elroy = blinky.elroy))
}

/** @inline */
function currentMode(): Mode {
  return modeTimers.frightTicks ? Mode.Frightened : blinky.modeSwitches & 1 ? Mode.Chase : Mode.Scatter
}

/** Returns the seconds left in the current mode, or 0 if there are too many to show. @inline */
function secondsOfMode(): number {
  const frames = modeTimers.frightTicks ? modeTimers.frightTicks >> 1 : modeEndsAt - modeTimers.clock
  return frames > LONGEST_COUNTDOWN * 60 ? 0 : Math.idiv(frames + 59, 60)
}
