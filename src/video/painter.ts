/**
 * Brings the panel up to date with the scene, once a frame. There is no frame buffer: the panel keeps the
 * picture, and we send only what has changed.
 */
import { millis, timeSince } from "../platform/bus"
import { coachShows, updateCoach } from "./coach/for-painter"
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

/** Work that can wait is not started later than this many milliseconds into a frame. */
const BEGIN_BY = 11
/** The score is drawn at most this many frames late. */
const MAX_FRAMES_LATE = 3

let framesScoreHasWaited = 0

/**
 * Call this with the panel selected. Sprites, dots and the maze are painted in the frame in which they
 * change, except that a new screen is painted over several frames. The score waits for a frame that has time
 * for it.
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
    else if (!isRepainting() || !(await takePartOfNewScreen(frameStart))) break
    if (!patch.inMargin) joinMovedSprites()
    if (patch.height > 0) await composePatch()
  }
  if (scoreToShow && (framesScoreHasWaited++ === MAX_FRAMES_LATE || millis() - frameStart < BEGIN_BY)) {
    framesScoreHasWaited = 0
    await paintScore()
  }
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
