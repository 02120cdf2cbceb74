/**
 * The coach's marks that a board has time to draw only while the game stands still. They are ordinary items,
 * drawn over the maze.
 */
import { obeysRedZones } from "../../engine/brains/brain"
import { brainOf, targetOf } from "../../engine/brains/current-target"
import { CLYDE_RETREAT_TILES } from "../../engine/brains/targets"
import { columnOf, leftOf, rowOf, targetColumn, targetRow, TILE_SIZE, topOf } from "../../engine/geometry"
import { blinky, clyde, Ghost, ghosts, inky, isHunting, Mode } from "../../engine/ghost"
import { MAX_RED_ZONES } from "../../engine/maze"
import { pacman } from "../../engine/pacman"
import { crownShows } from "../sprites/crown"
import { Colour, GHOST_COLOURS, Picture, RING_ARC_CENTRES } from "../../generated/art"
import { hide, Item, releaseItemsFrom, showBar, showPicture, takeItems } from "../drawing/items"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT } from "../layout"
import { drawnMaze } from "../maze/layers"
import { MAX_LEGS, walkRoute } from "./route"
import { isSearching, isVisible } from "./goals"

const RING_ARCS = 8
const LINE_DOTS = 7
const MIDDLE_DOT = 4
const RED_ZONE_HEIGHT = 3
/** Red zones are shown only if some ghost does not search, so there are then at most three routes. */
const MAX_ITEMS = RING_ARCS + LINE_DOTS + MAX_RED_ZONES + 3 * MAX_LEGS
const NONE = -1

let firstItem: Item = NONE
let nextItem: Item = 0

export function reserveStillMarks(): void {
  firstItem = takeItems(MAX_ITEMS)
}

/** Forgets the marks without erasing them, because the field is about to be repainted. */
export function forgetStillMarks(): void {
  firstItem = NONE
}

export function hideStillMarks(): void {
  releaseItemsFrom(firstItem)
  firstItem = NONE
}

/** The marks are added from back to front. */
export function showStillMarks(on: boolean): void {
  nextItem = firstItem
  if (on) {
    if (anyObeysRedZones()) addRedZones()
    if (chasesArcadeTarget(clyde)) addRing()
    if (chasesArcadeTarget(inky)) addLine()
    for (const ghost of ghosts)
      if (isVisible(ghost.name) && isHunting(ghost) && isSearching(ghost.name)) walkRoute(ghost, addBar)
  }
  while (nextItem < firstItem + MAX_ITEMS) hide(nextItem++)
}

/** A steered ghost obeys them whatever its brain is. */
function anyObeysRedZones(): boolean {
  for (const brain of brainOf) if (obeysRedZones(brain)) return true
  return crownShows
}

function chasesArcadeTarget(ghost: Ghost): boolean {
  return (
    isVisible(ghost.name) &&
    isHunting(ghost) &&
    ghost.mode === Mode.Chase &&
    brainOf[ghost.name].usesArcadeTargets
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

/**
 * Adds the ring around Pac-Man inside which Clyde heads for his corner. It is made of arcs, because one patch
 * cannot hold all of it.
 */
function addRing(): void {
  const left = leftOf(pacman.tile) + TILE_SIZE / 2 - CLYDE_RETREAT_TILES * TILE_SIZE
  const top = topOf(pacman.tile) + TILE_SIZE / 2 - CLYDE_RETREAT_TILES * TILE_SIZE
  for (let arc = 0; arc < RING_ARCS; arc++)
    showPicture(
      nextItem++,
      Picture.RingArc + arc,
      left + RING_ARC_CENTRES[2 * arc],
      top + RING_ARC_CENTRES[2 * arc + 1],
    )
}

/**
 * Adds Inky's line, which runs from Blinky through the tile two ahead of Pac-Man, and then as far again. It
 * has a dot at every eighth of its length.
 */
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
