/**
 * Brings the panel up to date with the scene, once a frame. There is no frame buffer: the panel keeps the
 * picture, and we send only what has changed.
 */
import { millis, timeSince } from "../platform/bus"
import {
  coachShows,
  isModeNew,
  isTileCountNew,
  paintMode,
  paintTileCount,
  updateCoach,
} from "./coach/for-painter"
import { composePatch } from "./drawing/compose"
import { damageCount, takeDamage } from "./drawing/damage"
import { patch } from "./drawing/patch"
import { isRepainting, takeStrip } from "./drawing/repaint"
import { paintScore, scoreToShow } from "./margin/hud"
import { blinked, paintBlink } from "./maze/energizers"
import { loadingStepsLeft, takeLoadingStep } from "./maze/layers"
import { advancePanel, Stage, stage } from "./panel/power"
import { joinMovedSprites, takeMovedSprite } from "./sprites/composed"
import { sendPrerenderedSprites } from "./sprites/pre-rendered"
import { actorsShow, spritesToCompose } from "./sprites/sprites"

/** No part of a new screen is started later than this many milliseconds into a frame. */
const BEGIN_BY = 11
/** The score and the coach's notes are drawn at most this many frames late. */
const MAX_FRAMES_LATE = 3
/** They are started by this many milliseconds into a frame, and by a little later for each frame that they have waited. */
const BEGIN_MARGIN_BY = 8
const MORE_FOR_EACH_FRAME = 5

let framesModeHasWaited = 0
let framesDigitsHaveWaited = 0

/**
 * Call this with the panel selected. Sprites, dots and the maze are painted in the frame in which they
 * change, except that a new screen is painted over several frames. The score and the notes wait for a frame that
 * has time for them.
 * @inline
 */
export async function paint(frameStart: number): Promise<void> {
  if (stage) await advancePanel()
  if (stage > Stage.Painting) return
  while (blinked) await paintBlink()
  if (actorsShow) {
    if (coachShows) await updateCoach()
    await sendPrerenderedSprites()
  }
  while (true) {
    if (damageCount && !isRepainting()) takeDamage()
    else if (spritesToCompose) takeMovedSprite()
    else if (!isRepainting() || !(await takePartOfNewScreen(frameStart))) {
      if (await paintMargin(frameStart)) continue
      break
    }
    if (!patch.inMargin) joinMovedSprites()
    if (patch.height > 0) await composePatch()
  }
}

function isDue(framesWaited: number, frameStart: number): boolean {
  return (
    framesWaited >= MAX_FRAMES_LATE ||
    millis() - frameStart < BEGIN_MARGIN_BY + MORE_FOR_EACH_FRAME * framesWaited
  )
}

/**
 * Brings one part of the margin up to date, if it is due. Returns whether that has left damage to be composed. The
 * mode and the digits wait separately, so that they seldom share a busy frame.
 * @inline
 */
async function paintMargin(frameStart: number): Promise<boolean> {
  if (isModeNew() && isDue(framesModeHasWaited++, frameStart)) {
    framesModeHasWaited = 0
    await paintMode()
    return true
  }
  if (!(scoreToShow || isTileCountNew()) || !isDue(framesDigitsHaveWaited++, frameStart)) return false
  framesDigitsHaveWaited = 0
  if (scoreToShow) await paintScore()
  if (isTileCountNew()) await paintTileCount()
  return damageCount > 0
}

/** Sets up the next patch of a new screen. Returns false if this frame has no time left for one. */
async function takePartOfNewScreen(frameStart: number): Promise<boolean> {
  while ((await timeSince(frameStart)) <= BEGIN_BY) {
    if (!loadingStepsLeft) {
      if (damageCount) takeDamage()
      else takeStrip()
      return true
    }
    takeLoadingStep()
  }
  return false
}
