/** Brings the panel up to date with the scene: what moves at once, and the rest as time allows. */
import * as ds from "@devicescript/core"
import { setChipSelect } from "../platform/bus"
import { HIGH, LOW } from "../platform/pins"
import { compose } from "./compose"
import { damageBytes, repairDamage } from "./damage"
import { anyDirty, block, takeDirtyBlock } from "./dirty"
import { unpackSomeWalls, wallColumnsLeft } from "./walls"
import { advancePanel, Stage, stage } from "./panel-power"
import { readyTileCount, sendReadyTiles } from "./ready-tiles"
import { paintSprites } from "./sprite-painter"

let spritesRest = false

/** Leaves the sprites as they are for this frame, which frees its time for something else. */
export function restSprites(): void {
  spritesRest = true
}

/** No block of dirty tiles is begun at or after the deadline, in milliseconds. */
export async function paint(deadline: number): Promise<void> {
  setChipSelect(LOW)
  if (stage) await advancePanel()
  if (wallColumnsLeft) unpackSomeWalls()
  else if (stage <= Stage.Painting) {
    if (readyTileCount) await sendReadyTiles()
    if (spritesRest) spritesRest = false
    else await paintSprites()
    if (damageBytes) await repairDamage()
    if (anyDirty) {
      while (ds.millis() < deadline && takeDirtyBlock()) await compose(block.left, block.top, block.width, block.height)
    }
  }
  setChipSelect(HIGH)
}
