/** The maze's walls, as one 1-bit picture of the whole field. */
import { Image } from "@devicescript/graphics"
import { COLUMN_BYTES, unpackColumns } from "../engine/columns"
import { FIELD_COLUMNS, FIELD_TILES } from "../engine/geometry"
import { Colour } from "../generated/art"
import { Course } from "./course"
import { invalidateField } from "./dirty"
import { FIELD_WIDTH } from "./layout"

/** A quarter of the walls takes a fifth of a frame to unpack. */
const COLUMNS_PER_FRAME = FIELD_WIDTH / 4

export const wallLayer = Image.alloc(FIELD_WIDTH, COLUMN_BYTES * 8, 1)
export const clearways = Buffer.alloc(FIELD_TILES)

/** Black while no maze is showing. */
export let wallColour = Colour.Black
export let wallColumnsLeft = 0

let unpacked: Course = null

export function setWallColour(colour: Colour): void {
  if (colour === wallColour) return
  wallColour = colour
  invalidateField()
}

export function loadWalls(course: Course): void {
  if (course.id !== unpacked?.id) wallColumnsLeft = FIELD_WIDTH
  unpacked = course
}

export function unpackSomeWalls(): void {
  wallColumnsLeft -= COLUMNS_PER_FRAME
  unpackColumns(unpacked.walls, wallLayer.buffer, wallColumnsLeft, wallColumnsLeft + COLUMNS_PER_FRAME)
  if (!wallColumnsLeft) unpackColumns(unpacked.clearways, clearways, 0, FIELD_COLUMNS)
}
