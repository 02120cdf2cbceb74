/** The marks that a board has time for only while the game stands still. They are ordinary items, over the maze. */
import { keepsToRedZones } from "../../engine/brains/brain"
import { brainOf, targetOf } from "../../engine/brains/mind"
import { CLYDE_SHYNESS } from "../../engine/brains/targets"
import { columnOf, leftOf, rowOf, targetColumn, targetRow, TILE_SIZE, topOf } from "../../engine/geometry"
import { blinky, clyde, Ghost, ghosts, inky, isHunting, Mood } from "../../engine/ghost"
import { MOST_RED_ZONES } from "../../engine/maze"
import { pacman } from "../../engine/pacman"
import { Colour, GHOST_COLOURS, Picture, RING_ARC_CENTRES } from "../../generated/art"
import { hide, Item, releaseItemsFrom, showBar, showPicture, takeItems } from "../drawing/items"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT } from "../layout"
import { drawnMaze } from "../maze/layers"
import { MOST_LEGS, walkRoute } from "./route"
import { isSearching, isVisible } from "./thoughts"

const RING_ARCS = 8
const LINE_DOTS = 7
const MIDDLE_DOT = 4
const RED_ZONE_HEIGHT = 3
/** Red zones show only if some ghost does not search, which leaves three routes at most. */
const MOST_ITEMS = RING_ARCS + LINE_DOTS + MOST_RED_ZONES + 3 * MOST_LEGS
const NONE = -1

let firstItem: Item = NONE
let nextItem: Item = 0

export function reserveStillMarks(): void {
  firstItem = takeItems(MOST_ITEMS)
}

/** For a field that is about to be repainted. */
export function forgetStillMarks(): void {
  firstItem = NONE
}

export function hideStillMarks(): void {
  releaseItemsFrom(firstItem)
  firstItem = NONE
}

/** From back to front. */
export function showStillMarks(on: boolean): void {
  nextItem = firstItem
  if (on) {
    if (anyKeepsToRedZones()) addRedZones()
    if (chasesInCharacter(clyde)) addRing()
    if (chasesInCharacter(inky)) addLine()
    for (const ghost of ghosts)
      if (isVisible(ghost.name) && isHunting(ghost) && isSearching(ghost.name)) walkRoute(ghost, addBar)
  }
  while (nextItem < firstItem + MOST_ITEMS) hide(nextItem++)
}

function anyKeepsToRedZones(): boolean {
  for (const brain of brainOf) if (keepsToRedZones(brain)) return true
  return false
}

function chasesInCharacter(ghost: Ghost): boolean {
  return (
    isVisible(ghost.name) && isHunting(ghost) && ghost.mood === Mood.Chase && brainOf[ghost.name].inCharacter
  )
}

function addBar(left: number, top: number, width: number, height: number, colour: Colour): void {
  if (left + width > FIELD_LEFT && left < FIELD_RIGHT && top + height > 0 && top < FIELD_BOTTOM)
    showBar(nextItem++, left, top, width, height, colour)
}

function addRedZones(): void {
  for (let at = drawnMaze.redZonesStart; drawnMaze.table.getAt(at, "u16"); at += 4) {
    const tile = drawnMaze.table.getAt(at, "u16")
    const width = drawnMaze.table.getAt(at + 2, "u16") * TILE_SIZE
    addBar(leftOf(tile), topOf(tile) - RED_ZONE_HEIGHT, width, RED_ZONE_HEIGHT, Colour.Red)
  }
}

/** Inside this ring round Pac-Man, Clyde makes for his corner. It comes in arcs, since a patch cannot hold all of it. */
function addRing(): void {
  const left = leftOf(pacman.tile) + TILE_SIZE / 2 - CLYDE_SHYNESS * TILE_SIZE
  const top = topOf(pacman.tile) + TILE_SIZE / 2 - CLYDE_SHYNESS * TILE_SIZE
  for (let arc = 0; arc < RING_ARCS; arc++)
    showPicture(
      nextItem++,
      Picture.RingArc + arc,
      left + RING_ARC_CENTRES[2 * arc],
      top + RING_ARC_CENTRES[2 * arc + 1],
    )
}

/** Inky's line runs from Blinky, through the tile two ahead of Pac-Man, to as far again. It has a dot at each eighth. */
function addLine(): void {
  const from = blinky.nextTile
  const target = targetOf(inky)
  for (let dot = 1; dot <= LINE_DOTS; dot++) {
    const size = dot === MIDDLE_DOT ? 6 : 4
    const left = leftOf(from) + (targetColumn(target) - columnOf(from)) * dot + (TILE_SIZE - size) / 2
    const top = topOf(from) + (targetRow(target) - rowOf(from)) * dot + (TILE_SIZE - size) / 2
    addBar(left, top, size, size, GHOST_COLOURS[inky.name])
  }
}
