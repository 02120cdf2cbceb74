/** Moves sprites by a script, for the animations on the title screen and in the intermissions. */
import { FRAMES_PER_TENTH } from "../engine/game"
import { Direction, PIXEL_STEP, positionAt, xOf } from "../engine/geometry"
import { SpriteSet, POSES } from "../video/sprites/geometry"
import { spriteSets, showSprite, moveSprite, shown, SPRITES, placementOf } from "../video/sprites/sprites"

/**
 * A script is a list of cues in order of time. Each cue is five bytes: the time in tenths of a second, the
 * sprite, its sprite set divided by POSES, its heading, and its speed in pixels a frame. A hidden sprite
 * enters from the side of the screen.
 */
const CUE_BYTES = 5
const LEFT_EDGE = 6
const RIGHT_EDGE = 248

/** These three lists are indexed by sprite. */
const positions = [0, 0, 0, 0, 0]
const headings = [0, 0, 0, 0, 0]
const velocities = [0, 0, 0, 0, 0]

let script: Buffer = null
let nextCue = 0
let rowY = 0

export function beginScript(cues: Buffer, y: number): void {
  script = cues
  nextCue = 0
  rowY = y
}

export function runScript(frame: number): void {
  for (; nextCue < script.length && script[nextCue] * FRAMES_PER_TENTH <= frame; nextCue += CUE_BYTES) {
    const index = script[nextCue + 1]
    const heading = script[nextCue + 3]
    if (spriteSets[index] === SpriteSet.Hidden) {
      positions[index] = positionAt(heading === Direction.Left ? RIGHT_EDGE : LEFT_EDGE, rowY)
    }
    showSprite(index, script[nextCue + 2] * POSES)
    headings[index] = heading
    velocities[index] = script[nextCue + 4] * PIXEL_STEP[heading]
  }
  for (let index = 0; index < SPRITES; index++) {
    if (spriteSets[index] === SpriteSet.Hidden) continue
    const position = (positions[index] += velocities[index])
    const placement = placementOf(position, headings[index])
    if (xOf(position) < LEFT_EDGE || xOf(position) > RIGHT_EDGE) showSprite(index, SpriteSet.Hidden)
    else if (placement !== shown[index]) moveSprite(index, placement)
  }
}
