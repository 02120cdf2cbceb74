/** Shows what the ghosts think. It only reads the engine, and takes one ghost, or the figures, at a time. */
import { Search } from "../engine/brains/brain"
import { searchingGhosts } from "../engine/brains/index"
import { brainOf, targetOf } from "../engine/brains/mind"
import { lastTilesSearched } from "../engine/brains/routes"
import { targetAt, TILE_MASK, TILE_STEP, tileAt, tileNear } from "../engine/geometry"
import { blinky, clyde, Ghost, ghosts, inky, Mood, Place } from "../engine/ghost"
import { frightTicks, modeClock, switchDue } from "../engine/moods"
import { pacman } from "../engine/pacman"
import { Colour, Picture } from "../generated/art"
import { reachableTile } from "../engine/brains/corridors"
import { hideBarsFrom, LINE_DOTS, MOST_LEGS, showDoubledLine, showRoute } from "./coach-lines"
import { Course } from "./course"
import { Figure, hide, showPicture, takeFigure } from "./figures"
import { showCoachNotes } from "./hud"
import { addBar } from "./scene"

const LONGEST_COUNTDOWN = 99

/** By ghost. One that does not search shows its planned turn with the first of its route's figures. */
const targets: Figure[] = Array(ghosts.length)
const routeBars = ghosts.map((): Figure[] => Array(MOST_LEGS))
const lineBars: Figure[] = Array(LINE_DOTS)
let ring: Figure = 0

let course: Course = null
let turn = 0
let notesShown = -1

function fill(figures: Figure[]): void {
  for (let index = 0; index < figures.length; index++) figures[index] = takeFigure()
}

/** On a field that has just been given its maze. */
export function beginCoach(shown: Course): void {
  course = shown
  turn = 0
  notesShown = -1
  ring = takeFigure()
  fill(targets)
  fill(lineBars)
  for (const bars of routeBars) fill(bars)
  if (searchingGhosts === ghosts.length) return
  const zones = course.redZones
  for (let at = 0; zones[at]; at += 2) {
    addBar((zones[at] >> 5) * 8, (zones[at] & 31) * 8 - 3, zones[at + 1] * 8, 3, Colour.Red)
  }
}

export function advanceCoach(): void {
  if (turn < ghosts.length) showThoughts(ghosts[turn])
  else showFigures()
  turn = turn < ghosts.length ? turn + 1 : 0
}

function showOnTile(figure: Figure, picture: number, tile: number): void {
  showPicture(figure, picture, (tile >> 5) * 8 + 4, (tile & 31) * 8 + 4)
}

function isHunting(ghost: Ghost): boolean {
  return ghost.place === Place.Roaming && ghost.mood !== Mood.Frightened
}

function chasesInCharacter(ghost: Ghost): boolean {
  return isHunting(ghost) && ghost.mood === Mood.Chase && brainOf[ghost.name].inCharacter
}

function showThoughts(ghost: Ghost): void {
  const name = ghost.name
  const hunting = isHunting(ghost)
  const searches = hunting && brainOf[name].search !== Search.None
  const target = ghost.place === Place.Eyes ? targetAt(tileAt(course.doorstep)) : targetOf(ghost)
  const tile = searches ? reachableTile(target) : tileNear(target)

  if (hunting || ghost.place === Place.Eyes) showOnTile(targets[name], Picture.Target + name, tile)
  else hide(targets[name])
  const bars = routeBars[name]
  if (searches) showRoute(bars, ghost, tile)
  else if (ghost.place !== Place.Roaming) hideBarsFrom(bars, 0)
  else {
    showOnTile(bars[0], Picture.Arrow + name * 4 + ghost.plan, arrowTile(ghost))
    hideBarsFrom(bars, 1)
  }
}

/** One tile along its planned turn, where the ghost itself does not hide it. */
function arrowTile(ghost: Ghost): number {
  return (ghost.nextTile + TILE_STEP[ghost.plan]) & TILE_MASK
}

function showFigures(): void {
  if (chasesInCharacter(inky)) showDoubledLine(lineBars)
  else hideBarsFrom(lineBars, 0)
  if (chasesInCharacter(clyde)) showOnTile(ring, Picture.Ring, pacman.tile)
  else hide(ring)

  const frames = frightTicks ? frightTicks >> 1 : switchDue(blinky) - modeClock
  const seconds = Math.idiv(frames + 59, 60)
  const mode = frightTicks ? "FRIGHT" : blinky.modeSwitches & 1 ? "CHASE" : "SCATTER"
  const tiles = searchingGhosts ? lastTilesSearched : 0
  const notes =
    (((Math.min(seconds, LONGEST_COUNTDOWN + 1) << 3) | mode.length) << 12) | (tiles << 2) | blinky.elroy
  if (notes !== notesShown)
    showCoachNotes(seconds > LONGEST_COUNTDOWN ? mode : mode + " " + seconds, tiles, blinky.elroy)
  notesShown = notes
}
