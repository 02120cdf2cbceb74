/** Works out the coach's marks and notes from the engine's state, independently of the firmware's coach. */
import { obeysRedZones, Search } from "../../src/engine/brains/brain"
import { reachableTile } from "../../src/engine/brains/corridors"
import { homeTarget } from "../../src/engine/brains/index"
import { brainOf, targetOf } from "../../src/engine/brains/current-target"
import { routes, sharedSearch } from "../../src/engine/brains/routes"
import {
  columnOf,
  Direction,
  FIELD_TILES,
  has,
  leftOf,
  opposite,
  rowOf,
  targetColumn,
  targetRow,
  tileAhead,
  tileNear,
  topOf,
  xOf,
  yOf,
} from "../../src/engine/geometry"
import { blinky, clyde, Ghost, inky, Mode, Place } from "../../src/engine/ghost"
import { RED_ZONE } from "../../src/engine/maze"
import { modeTimers, switchDue } from "../../src/engine/modes"
import { pacman } from "../../src/engine/pacman"
import { anchorOf, maze, setup } from "../../src/engine/setup"
import { DIRECTIONS } from "../content/maze/grid"
import { Canvas } from "./canvas"

const hunts = (ghost: Ghost): boolean => ghost.place === Place.Roaming && ghost.mode !== Mode.Frightened
const searches = (ghost: Ghost): boolean => hunts(ghost) && brainOf[ghost.name].search !== Search.None
const chasesArcadeTarget = (ghost: Ghost): boolean =>
  hunts(ghost) && ghost.mode === Mode.Chase && brainOf[ghost.name].usesArcadeTargets === true
const isOnScreen = (tile: number): boolean => columnOf(tile) >= 2 && columnOf(tile) < 30

function goalOf(ghost: Ghost): number {
  if (!hunts(ghost)) return tileNear(homeTarget())
  return (searches(ghost) ? reachableTile : tileNear)(targetOf(ghost))
}

const hasTarget = (ghost: Ghost): boolean => hunts(ghost) || ghost.place === Place.Eyes

/** The marks that a board shows for one ghost during play. */
export interface LiveMarks {
  name: number
  aimsAtPacman: boolean
  /** The tile on which the target is shown. */
  target?: number
  arrow?: { tile: number; direction: Direction }
}

export function liveMarksOf(ghost: Ghost, isSeen: boolean): LiveMarks {
  const goal = isSeen && hasTarget(ghost) ? goalOf(ghost) : undefined
  const arrow = { tile: tileAhead(ghost.nextTile, ghost.plan), direction: ghost.plan }
  return {
    name: ghost.name,
    aimsAtPacman: goal === pacman.tile,
    target: goal === pacman.tile ? undefined : goal,
    arrow: isSeen && ghost.place === Place.Roaming ? arrow : undefined,
  }
}

export function paintLiveMarks(canvas: Canvas, marks: LiveMarks[]): void {
  for (const { name, target } of marks)
    if (target !== undefined) canvas.stamp(canvas.artwork.series.Target[name], leftOf(target), topOf(target))
  for (const { name, arrow } of marks)
    if (arrow)
      canvas.stamp(
        canvas.artwork.series.Arrow[name * 4 + arrow.direction],
        leftOf(arrow.tile),
        topOf(arrow.tile),
      )
}

/** Each ghost that aims at Pac-Man colours one corner of his sprite. */
export function paintCorners(canvas: Canvas, marks: LiveMarks[]): void {
  for (const { name } of marks.filter(({ aimsAtPacman }) => aimsAtPacman))
    canvas.centre(canvas.artwork.series.Corner[name], xOf(pacman.position) + 1, yOf(pacman.position))
}

/** Paints the marks that a board adds while the game stands still. `seen` is the ghosts that are visible. */
export function paintStillMarks(canvas: Canvas, seen: Ghost[]): void {
  if (setup.choices.versus || brainOf.some(obeysRedZones)) {
    for (let tile = 0; tile < FIELD_TILES; tile++)
      if (maze.flags[tile] & RED_ZONE) canvas.fill(leftOf(tile), topOf(tile) - 3, 8, 3, "R")
  }
  if (seen.includes(clyde) && chasesArcadeTarget(clyde))
    canvas.centre(canvas.artwork.ring, leftOf(pacman.tile) + 4, topOf(pacman.tile) + 4)
  if (seen.includes(inky) && chasesArcadeTarget(inky)) paintDoubledLine(canvas)
  for (const ghost of seen.filter(searches)) paintRoute(canvas, ghost)
}

function paintDoubledLine(canvas: Canvas): void {
  const [from, to] = [blinky.nextTile, targetOf(inky)]
  for (let eighths = 1; eighths < 8; eighths++) {
    const size = eighths === 4 ? 6 : 4
    const left = leftOf(from) + 4 + (targetColumn(to) - columnOf(from)) * eighths - size / 2
    const top = topOf(from) + 4 + (targetRow(to) - rowOf(from)) * eighths - size / 2
    canvas.fill(left, top, size, size, canvas.artwork.sheets.uses.ghosts[inky.name])
  }
}

/** Paints a route tile by tile, for up to four straight legs. */
function paintRoute(canvas: Canvas, ghost: Ghost): void {
  const { name } = ghost
  const goal = goalOf(ghost)
  let [tile, heading, legs] = [ghost.nextTile, ghost.plan as Direction | -1, 1]
  const paintTrack = (from: number, to: number): void => {
    const [column, row] = [[0, -1, 0, 1][heading], [-1, 0, 1, 0][heading]]
    for (let pixel = from; pixel <= to; pixel++)
      canvas.fill(
        leftOf(tile) + 2 * name + column * pixel,
        topOf(tile) + 2 * name + row * pixel,
        2,
        2,
        canvas.artwork.sheets.uses.ghosts[name],
      )
  }
  if (tile === goal || !isOnScreen(tile)) return
  paintTrack(heading >= Direction.Down ? -2 * name : 2 * name - 6, 0)
  while (heading !== -1 && legs <= 4 && isOnScreen(tileAhead(tile, heading))) {
    paintTrack(0, 8)
    tile = tileAhead(tile, heading)
    const back = opposite(heading)
    const exits = DIRECTIONS.filter((exit) => has(maze.flags[tile], exit) && exit !== back)
    const turn = tile === goal ? -1 : exits.length === 1 ? exits[0] : routes[name][anchorOf(tile)] - 1
    if (turn !== heading) legs++
    heading = turn
  }
}

export function paintCoachNotes(canvas: Canvas): void {
  const { square } = canvas
  const mode = modeTimers.frightTicks ? "FRIGHT" : blinky.modeSwitches % 2 ? "CHASE" : "SCATTER"
  const seconds = Math.ceil(
    (modeTimers.frightTicks ? modeTimers.frightTicks >> 1 : switchDue(blinky) - modeTimers.clock) / 60,
  )
  const countdown = seconds > 99 || !seconds ? "" : String(seconds)
  const count = sharedSearch.searchers ? Math.min(sharedSearch.lastTilesCovered, 999) : 0
  const tiles = count ? String(count).padStart(3, "0") : ""
  if (square) {
    canvas.write(tiles ? `TILES${tiles}` : mode, 244, 88, tiles ? "W" : "G", true)
    canvas.write(mode.slice(0, 2), 240, 155, "G")
    canvas.write(countdown, 240, 164, "G")
  } else {
    canvas.write(`${mode} ${countdown}`, 16, 268, "G")
    if (tiles) canvas.write(`TILES ${tiles}`, 168, 268, "W")
  }
  if (blinky.elroy)
    canvas.write(`${square ? "E" : "ELROY "}${blinky.elroy}`, square ? 240 : 104, square ? 208 : 268, "R")
}
