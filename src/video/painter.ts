/** Brings the panel up to date with the scene. All that changed is painted in the same frame, but for a new screen. */
import { timeSince } from "../platform/bus"
import { coachShows, followGhosts } from "./coach"
import { compose } from "./compose"
import { damageCount, paintDamage } from "./damage"
import { blinkedTile, paintBlink } from "./energizers"
import { paintScore, risenTens } from "./hud"
import { loadingStepsLeft, takeLoadingStep } from "./maze-layers"
import { advancePanel, Stage, stage } from "./panel-power"
import { paintActors } from "./sprite-painter"
import { actorsShow } from "./sprites"
import { isSweeping, paintNextStrip } from "./sweep"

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
  if (isSweeping()) await paintNewScreen(frameStart)
  else while (damageCount) await paintDamage(compose)
}

async function paintNewScreen(frameStart: number): Promise<void> {
  while (isSweeping() && (await timeSince(frameStart)) <= BEGIN_BY) {
    if (loadingStepsLeft) takeLoadingStep()
    else if (damageCount) await paintDamage(compose)
    else await paintNextStrip(compose)
  }
}
