/** Brings the panel up to date with the scene. All that changed is painted in the same frame, but for a new screen. */
import { timeSince } from "../platform/bus"
import { coachShows, followGhosts } from "./coach/coach"
import { compose } from "./drawing/compose"
import { damageCount, paintDamage } from "./drawing/damage"
import { blinkedTile, paintBlink } from "./maze/energizers"
import { paintScore, risenTens } from "./margin/hud"
import { loadingStepsLeft, takeLoadingStep } from "./maze/layers"
import { advancePanel, Stage, stage } from "./panel/power"
import { paintActors } from "./sprites/ready-made"
import { actorsShow } from "./sprites/sprites"
import { isRepainting, paintNextStrip } from "./drawing/repaint"

/** The last millisecond of a frame in which a part of a new screen may be begun. */
const BEGIN_BY = 11

/** @inline With the panel selected. */
export async function paint(frameStart: number): Promise<void> {
  if (stage) await advancePanel()
  if (stage > Stage.Painting) return
  if (actorsShow) {
    if (coachShows) followGhosts()
    await paintActors()
  }
  if (blinkedTile) await paintBlink()
  if (risenTens) await paintScore()
  if (isRepainting()) await paintNewScreen(frameStart)
  else while (damageCount) await paintDamage(compose)
}

async function paintNewScreen(frameStart: number): Promise<void> {
  while (isRepainting() && (await timeSince(frameStart)) <= BEGIN_BY) {
    if (loadingStepsLeft) takeLoadingStep()
    else if (damageCount) await paintDamage(compose)
    else await paintNextStrip(compose)
  }
}
