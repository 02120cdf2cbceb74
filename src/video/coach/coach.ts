/** Shows what the ghosts think. It only reads the engine, and redraws a mark when what it depends on has changed. */
import { Search } from "../../engine/brains/brain"
import { reachableTile } from "../../engine/brains/corridors"
import { homeTarget } from "../../engine/brains/index"
import { brainOf, targetOf } from "../../engine/brains/mind"
import { pack } from "../../engine/brains/pack"
import { thought } from "../../engine/brains/routes"
import { has, only, tileAhead, tileNear } from "../../engine/geometry"
import { blinky, Ghost, ghosts, Mood, Name, Place } from "../../engine/ghost"
import { moods, switchDue } from "../../engine/moods"
import { pacman } from "../../engine/pacman"
import { Picture } from "../../generated/art"
import { setAiming } from "./corners"
import { DrawnMaze } from "../maze/drawn-maze"
import { hideLine, line, showLine } from "./doubled-line"
import { showElroyNote, showModeNote, showTilesNote } from "../margin/notes"
import { hideMark, isShowing, showOnTile, useMarks } from "./marks"
import { placeRing } from "./ring"
import { firstLegOf, followRoute, hideLegs } from "./routes"
import { SpriteSet } from "../sprites/geometry"
import { spriteSets, PACMAN, placementOf } from "../sprites/sprites"

const LONGEST_COUNTDOWN = 99
const UNKNOWN = -1
const ALL_GHOSTS = only(ghosts.length) - 1

/** By ghost: its next tile when its marks were last placed. Its name is the number of its target's mark. */
const tilesShown = [0, 0, 0, 0]

/** @record What the marks and notes were last made from. */
const seen = { prey: 0, nextSwitch: 0, elroy: 0, searches: 0, revisions: 0, tiles: 0, mode: 0, secondEnds: 0 }
export let coachShows = false
let ghostsChanged = false
/** The set of ghosts whose routes may have changed on this frame. */
let rerouted = 0

/** On a field that has just been given its maze. */
export function beginCoach(drawnMaze: DrawnMaze): void {
  coachShows = true
  const anyKeepsOut = thought.searchers < ghosts.length && !brainOf[Name.Blinky].ignoresRedZones
  useMarks(anyKeepsOut ? drawnMaze.redZones : null)
  seen.tiles = seen.mode = seen.elroy = UNKNOWN
}

export function stopCoach(): void {
  coachShows = false
}

/** @inline For a change of any ghost's place or mood. */
export function reviewGhosts(): void {
  ghostsChanged = true
}

/** Once a frame. */
export function followGhosts(): void {
  if (blinky.elroy !== seen.elroy) {
    showElroyNote((seen.elroy = blinky.elroy))
    ghostsChanged = true
  }
  rerouted = 0
  if (ghostsChanged || moods.nextSwitch !== seen.nextSwitch) rerouted = ALL_GHOSTS
  if (rerouted || modeClock() >= seen.secondEnds) showMode()
  if (thought.searches !== seen.searches) {
    rerouted |= 1 << thought.thinker
    seen.searches = thought.searches
  }
  if (pack.revisions !== seen.revisions) {
    rerouted |= 1 << pack.thinker
    seen.revisions = pack.revisions
  }
  if (thought.searchers && thought.lastTilesCovered !== seen.tiles)
    showTilesNote((seen.tiles = thought.lastTilesCovered))
  let moved = rerouted
  /** @unroll */
  for (let name = Name.Blinky; name <= Name.Clyde; name++)
    if (ghosts[name].nextTile !== tilesShown[name]) moved |= 1 << name

  const prey = placementOf(pacman.tile, pacman.heading)
  const aiming = prey !== seen.prey ? ALL_GHOSTS : has(moved, Name.Blinky) ? moved | only(Name.Inky) : moved
  seen.prey = prey
  seen.nextSwitch = moods.nextSwitch
  ghostsChanged = false
  if (!aiming) return
  /** @unroll */
  for (let name = Name.Blinky; name <= Name.Clyde; name++)
    if (has(aiming, name)) showThoughts(ghosts[name], has(moved, name))
}

function showThoughts(ghost: Ghost, changed: number): void {
  const name = ghost.name
  const place = spriteSets[name] === SpriteSet.Hidden ? Place.Waiting : ghost.place
  const roams = place === Place.Roaming
  const hunts = roams && ghost.mood !== Mood.Frightened
  const searches = hunts && brainOf[name].search !== Search.None
  let target = 0
  let goal = UNKNOWN
  if (hunts || place === Place.Eyes) {
    target = hunts ? targetOf(ghost) : homeTarget()
    goal = searches ? reachableTile(target) : tileNear(target)
  }
  const aimsAtPacman = goal === pacman.tile
  setAiming(name, aimsAtPacman)
  if (goal !== UNKNOWN && !aimsAtPacman) showOnTile(name, Picture.Target + name, goal, PACMAN)
  else if (isShowing(name)) hideMark(name, PACMAN)

  if (searches) followRoute(ghost, goal, has(rerouted, name))
  else if (changed) {
    if (!roams || brainOf[name].search !== Search.None) hideLegs(name, roams ? 1 : 0)
    // One tile along its planned turn, where the ghost itself does not hide it.
    if (roams)
      showOnTile(
        firstLegOf(name),
        Picture.Arrow + name * 4 + ghost.plan,
        tileAhead(ghost.nextTile, ghost.plan),
        name,
      )
  }
  tilesShown[name] = ghost.nextTile

  if (name < Name.Inky || !brainOf[name].inCharacter) return
  const chases = hunts && ghost.mood === Mood.Chase
  if (name === Name.Clyde) placeRing(chases, pacman.tile)
  else if (chases) showLine(blinky.nextTile, target)
  else if (line.shows) hideLine()
}

/** @inline In frames. It counts up to the end of the mode, in fright too. */
function modeClock(): number {
  return moods.frightTicks ? -(moods.frightTicks >> 1) : moods.clock
}

function showMode(): void {
  const end = moods.frightTicks ? 0 : switchDue(blinky)
  const seconds = Math.idiv(end - modeClock() + 59, 60)
  const mode = moods.frightTicks ? "FRIGHT" : blinky.modeSwitches & 1 ? "CHASE" : "SCATTER"
  const shown = (Math.min(seconds, LONGEST_COUNTDOWN + 1) << 3) | mode.length
  seen.secondEnds = end - (seconds - 1) * 60
  if (shown !== seen.mode) showModeNote(mode, seconds > LONGEST_COUNTDOWN ? 0 : seconds)
  seen.mode = shown
}
