/** Sprites that act out a script, on the title screen and in the intermissions. */
import { Actor, Direction, PIXEL_STEP } from "../engine/geometry"
import { Costume, POSES } from "../video/sprite-geometry"
import { actors, costumes, dress, PACMAN } from "../video/sprites"

/**
 * A script is a list of cues, in order of time. Each is five bytes: the time in tenths of a second,
 * the sprite, its costume over POSES, its heading, and its pixels a frame. One that is off stage walks on.
 */
const CUE_BYTES = 5
const FRAMES_PER_TENTH = 6
const LEFT_WING = 6
const RIGHT_WING = 248

const puppets = actors.map((): Actor => ({ position: 0, heading: Direction.Left, tile: 0 }))
const strides = [0, 0, 0, 0, 0]

let script: Buffer = null
let nextCue = 0
let stageY = 0

export function beginScript(cues: Buffer, y: number): void {
  script = cues
  nextCue = 0
  stageY = y
  for (let index = 0; index <= PACMAN; index++) {
    actors[index] = puppets[index]
    strides[index] = 0
  }
}

export function actOut(frame: number): void {
  for (; nextCue < script.length && script[nextCue] * FRAMES_PER_TENTH <= frame; nextCue += CUE_BYTES) {
    const index = script[nextCue + 1]
    const heading = script[nextCue + 3]
    if (costumes[index] === Costume.Hidden) {
      puppets[index].position = ((heading === Direction.Left ? RIGHT_WING : LEFT_WING) << 8) | stageY
    }
    dress(index, script[nextCue + 2] * POSES)
    puppets[index].heading = heading
    strides[index] = script[nextCue + 4] * PIXEL_STEP[heading]
  }
  for (let index = 0; index <= PACMAN; index++) {
    if (!strides[index]) continue
    const position = puppets[index].position + strides[index]
    if (position >> 8 >= LEFT_WING && position >> 8 <= RIGHT_WING) puppets[index].position = position
    else {
      dress(index, Costume.Hidden)
      strides[index] = 0
    }
  }
}
