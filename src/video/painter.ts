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
/** They are started by this many milliseconds into a frame, and the score by a little later for each frame that it has waited. */
const BEGIN_MARGIN_BY = 8
const MORE_FOR_EACH_FRAME = 5
/** If no frame has time, each is drawn at its own point in the wait, so that no busy frame has to draw two. */
enum LastChance {
  Mode = 1,
  TileCount = 2,
  Score = 3,
}

/** The frames for which some part of the margin has been waiting. It starts again after MAX_FRAMES_LATE. */
let framesWaited = 0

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
      if (isMarginWaiting()) await paintMargin(frameStart)
      if (damageCount && !isRepainting()) continue
      break
    }
    if (!patch.inMargin) joinMovedSprites()
    if (patch.height > 0) await composePatch()
  }
}

/** @inline */
function isDue(lastChance: LastChance, beginBy: number): boolean {
  return framesWaited === lastChance || millis() < beginBy
}

/** @inline */
function isMarginWaiting(): boolean {
  return scoreToShow > 0 || isModeNew() || isTileCountNew()
}

/** Brings each part of the margin up to date, if it is due. That may leave damage to be composed. */
async function paintMargin(frameStart: number): Promise<void> {
  const beginBy = frameStart + BEGIN_MARGIN_BY
  if (scoreToShow && isDue(LastChance.Score, beginBy + MORE_FOR_EACH_FRAME * framesWaited)) await paintScore()
  if (isModeNew() && isDue(LastChance.Mode, beginBy)) await paintMode()
  if (isTileCountNew() && isDue(LastChance.TileCount, beginBy)) await paintTileCount()
  framesWaited = framesWaited < MAX_FRAMES_LATE && isMarginWaiting() ? framesWaited + 1 : 0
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
