/**
 * Holds the walls and the food as two 1-bit images of the whole field, so that drawing either into a patch
 * takes one native call.
 */
import { Image } from "@devicescript/graphics"
import { COLUMN_BYTES, unpackColumns } from "../../engine/columns"
import { leftOf, MAZE_COLUMNS, TILE_SIZE, topOf, xOf, yOf, HIDDEN_COLUMNS } from "../../engine/geometry"
import { Food } from "../../engine/maze"
import { food } from "../../engine/player"
import { Colour, Picture } from "../../generated/art"
import { MAZE_MAPS } from "../../generated/mazes"
import { DrawnMaze } from "../../tables/shapes"
import { FIELD_LEFT, FIELD_WIDTH } from "../layout"
import { firstShapeOf, wrapShape } from "../drawing/pictures"
import { DOOR_HEIGHT, DOOR_TOP } from "../sprites/geometry"

/**
 * A maze is loaded in steps that each take about a quarter of a frame: first the walls, and then the food.
 */
const WALL_STEPS = 4
const WALL_COLUMNS_PER_STEP = FIELD_WIDTH / WALL_STEPS
const FOOD_STEPS = 1
const ALL_STEPS = WALL_STEPS + FOOD_STEPS

export const wallLayer = Image.alloc(FIELD_WIDTH, COLUMN_BYTES * 8, 1)
/** This layer also holds the house's door, which has the same colour as the dots. */
export const foodLayer = Image.alloc(FIELD_WIDTH, COLUMN_BYTES * 8, 1)
let clearLanesStart = 0

/** This is black while no maze is showing. */
export let wallColour = Colour.Black
export let loadingStepsLeft = 0

export let drawnMaze: DrawnMaze = null
let loadedId = -1

/** The caller must then repaint the field. */
export function setWallColour(colour: Colour): void {
  wallColour = colour
}

/** Starts loading a maze. The food is read from the engine in the last step, so it is up to date then. */
export function loadMaze(chosen: DrawnMaze): void {
  loadingStepsLeft = chosen.id === loadedId ? Math.max(loadingStepsLeft, FOOD_STEPS) : ALL_STEPS
  drawnMaze = chosen
  clearLanesStart = chosen.clearLanesStart
  loadedId = chosen.id
}

/** CLEAR_OF_ENERGIZERS explains the result. @inline */
export function clearLanesOf(tile: number): number {
  return MAZE_MAPS[clearLanesStart + tile]
}

export function takeLoadingStep(): void {
  const step = --loadingStepsLeft
  const end = step * WALL_COLUMNS_PER_STEP
  if (step)
    unpackColumns(
      MAZE_MAPS,
      drawnMaze.wallsStart,
      FIELD_WIDTH,
      wallLayer.buffer,
      end - WALL_COLUMNS_PER_STEP,
      end,
    )
  else loadFood()
}

/**
 * The Food values are chosen so that a column of the engine's food is, byte for byte, each of the two pixel
 * columns through its dots.
 */
function loadFood(): void {
  const copy = foodLayer.buffer.blitAt
  foodLayer.fill(0)
  for (let column = 0; column < MAZE_COLUMNS; column++) {
    const from = (column + HIDDEN_COLUMNS) * COLUMN_BYTES
    const to = (column * 8 + 3) * COLUMN_BYTES
    copy(to, food, from, COLUMN_BYTES)
    copy(to + COLUMN_BYTES, food, from, COLUMN_BYTES)
  }
  for (const tile of drawnMaze.energizers) if (food[tile] === Food.Energizer) drawEnergizer(tile)
  foodLayer.fillRect(
    xOf(drawnMaze.doorstep) + 1 - (drawnMaze.doorWidth >> 1) - FIELD_LEFT,
    yOf(drawnMaze.doorstep) + DOOR_TOP,
    drawnMaze.doorWidth,
    DOOR_HEIGHT,
    1,
  )
}

const energizerShape = wrapShape(firstShapeOf(Picture.Energizer))
const drawOnFood = foodLayer.drawTransparentImage
const fillFood = foodLayer.fillRect

export function drawEnergizer(tile: number): void {
  drawOnFood(energizerShape, leftOf(tile) - FIELD_LEFT, topOf(tile))
}

/** @inline */
export function eraseFood(tile: number): void {
  fillFood(leftOf(tile) - FIELD_LEFT, topOf(tile), TILE_SIZE, TILE_SIZE, 0)
}
