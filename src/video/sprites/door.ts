/**
 * A ghost that passes through the house's door is still sent pre-rendered. The build draws each such pose a second
 * time, on the door's colour, and the rows that cross the door are taken from that picture.
 */
import { Direction, isHorizontal, yOf } from "../../engine/geometry"
import { DOOR_PICTURES, DOOR_POSES } from "../../generated/prerendered"
import { drawnMaze } from "../maze/layers"
import { DOOR_HEIGHT, DOOR_TOP, NO_PICTURE, PRERENDERED_BYTES, SPRITE_SIZE, WINDOW_TOP } from "./geometry"
import { copyPicture, pictureCopy } from "./picture-copy"

const ROW_BYTES = 2 * SPRITE_SIZE

/** Returns a pose's picture with the door behind it, or undefined if the image has no such picture. */
export function withDoor(picture: Buffer, pose: number, position: number, heading: Direction): Buffer {
  let start = (DOOR_TOP - yOf(position - drawnMaze.doorstep) - WINDOW_TOP[heading]) * ROW_BYTES
  const end = start + DOOR_HEIGHT * ROW_BYTES
  if (end <= 0 || isHorizontal(heading) || start >= PRERENDERED_BYTES) return picture
  const number = DOOR_POSES[pose]
  if (number === NO_PICTURE) return undefined
  if (start < 0) start = 0
  copyPicture(0, picture, 0, PRERENDERED_BYTES)
  copyPicture(start, DOOR_PICTURES, number * PRERENDERED_BYTES + start, end - start)
  return pictureCopy
}
