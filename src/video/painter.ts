/** Brings the panel up to date with the scene, once a frame. */
import { millis, timeSince } from "../platform/bus"
import { passCoachTurnOn } from "./coach/for-painter"
import { composePatch } from "./drawing/compose"
import { damageCount, takeDamage } from "./drawing/damage"
import { patch } from "./drawing/patch"
import { isRepainting, takeStrip } from "./drawing/repaint"
import { paintScore, scoreToShow } from "./margin/hud"
import { blinked, paintBlink } from "./maze/energizers"
import { loadingStepsLeft, takeLoadingStep } from "./maze/layers"
import { advancePanel, Stage, stage } from "./panel/power"
import { joinMovedSprites, takeMovedSprite } from "./sprites/composed"
import { sendReadyMadeSprites } from "./sprites/ready-made"
import { actorsShow, spritesToCompose } from "./sprites/sprites"

/** The last millisecond of a frame in which work that can wait is begun. */
const BEGIN_BY = 11
/** The longest that the score waits. */
const MOST_FRAMES_LATE = 3

let framesScoreHasWaited = 0

/**
 * @inline Call it with the panel selected. Sprites, dots and the maze are painted in the frame in which they change,
 * except that a new screen takes several frames. The score waits for a frame that has time for it.
 */
export async function paint(frameStart: number): Promise<void> {
  if (stage) await advancePanel()
  if (stage > Stage.Painting) return
  if (actorsShow) {
    passCoachTurnOn()
    await sendReadyMadeSprites()
  }
  while (blinked) await paintBlink()
  while (true) {
    if (damageCount && !isRepainting()) takeDamage()
    else if (spritesToCompose) takeMovedSprite()
    else if (!isRepainting() || !(await takePartOfNewScreen(frameStart))) break
    if (!patch.inMargin) joinMovedSprites()
    if (patch.height > 0) await composePatch()
  }
  if (scoreToShow && (framesScoreHasWaited++ === MOST_FRAMES_LATE || millis() - frameStart < BEGIN_BY)) {
    framesScoreHasWaited = 0
    await paintScore()
  }
}

/** Returns false if this frame has no time for another part. */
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
