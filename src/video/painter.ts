/** Brings the panel up to date with the scene: what moves first, and the rest as time allows. */
import { Phase, phase } from "../engine/game"
import { millis, refreshClock, timeSince } from "../platform/bus"
import { BLOCKS_BY, BLOCKS_IN_PLAY_BY, LOADING_BY, READY_BY, SCORE_BY, TILES_PER_MILLISECOND } from "./budget"
import { compose, IN_MARGIN } from "./compose"
import { anyDirty, block, takeDirtyBlock } from "./dirty"
import { blinkedTile, paintBlink } from "./energizers"
import { paintingBegins } from "./figures"
import { paintScore, risenTens } from "./hud"
import { loadingStepsLeft, takeLoadingStep, wallColour } from "./maze-layers"
import { advancePanel, Stage, stage } from "./panel-power"
import { paintSprites } from "./sprite-painter"
import { visibleSprites } from "./sprites"

let spritesRest = false
/** Dirty tiles that found no time in one frame go before the sprites in the next. */
let tilesGoFirst = false

/** Leaves the sprites as they are for this frame, which frees its time for something else. */
export function restSprites(): void {
  spritesRest = true
}

/** With the panel selected. */
export async function paint(frameStart: number): Promise<void> {
  if (stage | loadingStepsLeft) if (!(await prepare(frameStart))) return
  if (tilesGoFirst) await paintDirtyTiles(frameStart)
  if (spritesRest) spritesRest = false
  else await paintSprites(frameStart)
  if (blinkedTile) if (millis() - frameStart <= READY_BY) await paintBlink()
  while (risenTens && millis() - frameStart <= SCORE_BY) await paintScore()
  if (anyDirty) await paintDirtyTiles(frameStart)
  tilesGoFirst = anyDirty && !tilesGoFirst
}

/** Returns whether both the panel and the maze are ready for pixels. */
async function prepare(frameStart: number): Promise<boolean> {
  if (stage) await advancePanel()
  while (loadingStepsLeft) {
    if ((await timeSince(frameStart)) > LOADING_BY) return false
    takeLoadingStep()
    await refreshClock()
  }
  return stage <= Stage.Painting
}

async function paintDirtyTiles(frameStart: number): Promise<void> {
  paintingBegins()
  const deadline = wallColour && phase === Phase.Playing ? BLOCKS_IN_PLAY_BY : BLOCKS_BY
  while (takeDirtyBlock((deadline - (await timeSince(frameStart))) * TILES_PER_MILLISECOND)) {
    await compose(
      block.left,
      block.top,
      block.width,
      block.height,
      block.inField ? visibleSprites : IN_MARGIN,
    )
  }
}
