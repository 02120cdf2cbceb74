/** Sprites that act out a script, on the title screen and in the intermissions. */
import { Direction, PIXEL_STEP, positionAt, xOf } from "../engine/geometry"
import { Costume, POSES } from "../video/sprite-geometry"
import { costumes, dress, moveSprite, shown, SPRITES, stanceOf } from "../video/sprites"

/**
 * A script is a list of cues, in order of time. Each is five bytes: the time in tenths of a second,
 * the sprite, its costume over POSES, its heading, and its pixels a frame. One that is off stage walks on.
 */
const CUE_BYTES = 5
const FRAMES_PER_TENTH = 6
const LEFT_WING = 6
const RIGHT_WING = 248

/** By sprite. */
const positions = [0, 0, 0, 0, 0]
const headings = [0, 0, 0, 0, 0]
const strides = [0, 0, 0, 0, 0]

let script: Buffer = null
let nextCue = 0
let stageY = 0

export function beginScript(cues: Buffer, y: number): void {
  script = cues
  nextCue = 0
  stageY = y
}

export function runScript(frame: number): void {
  for (; nextCue < script.length && script[nextCue] * FRAMES_PER_TENTH <= frame; nextCue += CUE_BYTES) {
    const index = script[nextCue + 1]
    const heading = script[nextCue + 3]
    if (costumes[index] === Costume.Hidden) {
      positions[index] = positionAt(heading === Direction.Left ? RIGHT_WING : LEFT_WING, stageY)
    }
    dress(index, script[nextCue + 2] * POSES)
    headings[index] = heading
    strides[index] = script[nextCue + 4] * PIXEL_STEP[heading]
  }
  for (let index = 0; index < SPRITES; index++) {
    if (costumes[index] === Costume.Hidden) continue
    const position = (positions[index] += strides[index])
    const stance = stanceOf(position, headings[index])
    if (xOf(position) < LEFT_WING || xOf(position) > RIGHT_WING) dress(index, Costume.Hidden)
    else if (stance !== shown[index]) moveSprite(index, stance)
  }
}
