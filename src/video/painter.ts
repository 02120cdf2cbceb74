/** Brings the panel up to date with the scene. All that changed is painted in the same frame, but for a new screen. */
import { coachShows, followGhosts } from "./coach"
import { compose } from "./compose"
import { damageCount, paintDamage } from "./damage"
import { blinkedTile, paintBlink } from "./energizers"
import { paintScore, risenTens } from "./hud"
import { advancePanel, Stage, stage } from "./panel-power"
import { paintActors } from "./sprite-painter"
import { actorsShow } from "./sprites"
import { continueSweep, isSweeping } from "./sweep"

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
  if (damageCount) await paintDamage(compose)
  if (isSweeping()) await continueSweep(frameStart, compose)
}
