import { VNode } from "preact"
import { chipOf } from "../../../content/boards/pins"
import { labelOfBoard } from "../../../content/meanings"
import { Card } from "../ui/parts"
import { BrainChoices, RefusedBrains } from "./brain-choices"
import { Downloads } from "./downloads"
import { FlashPanel } from "./flash/flash-panel"
import { canFlash, step } from "./flash/flashing"
import { jumpToGuide } from "./guide-jumps"
import type { Order } from "./image-job"
import type { FolderSummary } from "../../worker/plans.worker"

interface FirmwareCardProps {
  order: Order
  summary: FolderSummary
}

export function FirmwareCard({ order, summary: { title, brainPaths } }: FirmwareCardProps): VNode {
  const { board } = order.request
  const isEsp32 = chipOf(board).family === "esp32"
  return (
    <Card title="2. Get the game">
      <p>
        One {isEsp32 && canFlash ? "button" : "file"} puts <b>{title}</b> on your board (
        {labelOfBoard(board.name)}), with all that you have made.
        {!isEsp32 && " You copy it to the board from a computer."}
        {board.chip === "rp2040" &&
          board.form !== "ready-made" &&
          " It is for a Pico or Pico W, and will not run on a Pico 2."}
      </p>
      {brainPaths.length > 0 && <BrainChoices paths={brainPaths} />}
      {(isEsp32 || step.value) && <FlashPanel order={order} />}
      {isEsp32 && canFlash && <p class="hint">Or download a file, to flash with another tool:</p>}
      <Downloads order={order} isPrimary={!isEsp32 || !canFlash} />
      <RefusedBrains paths={brainPaths.filter((path) => !order.request.leftOut.includes(path))} />
      <div class="row">
        <button class="small" onClick={(event) => jumpToGuide(event.currentTarget, "flash-the-board")}>
          How to put it on the board
        </button>
      </div>
    </Card>
  )
}
