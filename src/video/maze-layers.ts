/** The walls and the food, each a 1-bit picture of the whole field, so that any patch of either is one native call. */
import { Image } from "@devicescript/graphics"
import { COLUMN_BYTES, unpackColumns } from "../engine/columns"
import { FIELD_COLUMNS, FIELD_TILES, MAZE_COLUMNS, UNSEEN_COLUMNS } from "../engine/geometry"
import { Food } from "../engine/maze"
import { food } from "../engine/player"
import { Colour, Picture } from "../generated/art"
import { Course } from "./course"
import { invalidateField } from "./dirty"
import { FIELD_LEFT, FIELD_WIDTH } from "./layout"
import { firstShapeOf, wrapShape } from "./pictures"

/** Loading goes in steps of about a quarter of a frame: the clearways, the walls, and last the food. */
const WALL_STEPS = 4
const WALL_COLUMNS_PER_STEP = FIELD_WIDTH / WALL_STEPS
const FOOD_STEPS = 1
const ALL_STEPS = 1 + WALL_STEPS + FOOD_STEPS

export const wallLayer = Image.alloc(FIELD_WIDTH, COLUMN_BYTES * 8, 1)
/** The house's door is here too, in the colour of the dots. */
export const foodLayer = Image.alloc(FIELD_WIDTH, COLUMN_BYTES * 8, 1)
export const clearways = Buffer.alloc(FIELD_TILES)

/** Black while no maze is showing. */
export let wallColour = Colour.Black
export let loadingStepsLeft = 0

let course: Course = null
let loadedId = -1

export function setWallColour(colour: Colour): void {
  if (colour === wallColour) return
  wallColour = colour
  if (colour) invalidateField()
}

/** With the food that the engine has by the time that it is loaded. */
export function loadMaze(chosen: Course): void {
  loadingStepsLeft = chosen.id === loadedId ? Math.max(loadingStepsLeft, FOOD_STEPS) : ALL_STEPS
  course = chosen
  loadedId = chosen.id
}

export function takeLoadingStep(): void {
  const step = --loadingStepsLeft
  const end = step * WALL_COLUMNS_PER_STEP
  if (step > WALL_STEPS) unpackColumns(course.clearways, clearways, 0, FIELD_COLUMNS)
  else if (step) unpackColumns(course.walls, wallLayer.buffer, end - WALL_COLUMNS_PER_STEP, end)
  else loadFood()
}

/** A column of the engine's food is, byte for byte, each of the two pixel columns through its dots. */
function loadFood(): void {
  const copy = foodLayer.buffer.blitAt
  foodLayer.fill(0)
  for (let column = 0; column < MAZE_COLUMNS; column++) {
    const from = (column + UNSEEN_COLUMNS) * COLUMN_BYTES
    const to = (column * 8 + 3) * COLUMN_BYTES
    copy(to, food, from, COLUMN_BYTES)
    copy(to + COLUMN_BYTES, food, from, COLUMN_BYTES)
  }
  for (const tile of course.energizers) if (food[tile] === Food.Energizer) drawEnergizer(tile)
  foodLayer.fillRect((course.doorstep >> 8) - 7 - FIELD_LEFT, (course.doorstep & 0xff) + 8, 16, 2, 1)
}

const energizerShape = wrapShape(firstShapeOf(Picture.Energizer))
const drawOnFood = foodLayer.drawTransparentImage
const fillFood = foodLayer.fillRect

export function drawEnergizer(tile: number): void {
  drawOnFood(energizerShape, ((tile >> 5) << 3) - FIELD_LEFT, (tile & 31) << 3)
}

export function eraseFood(tile: number): void {
  fillFood(((tile >> 5) << 3) - FIELD_LEFT, (tile & 31) << 3, 8, 8, 0)
}
