import { VNode } from "preact"
import { outlinesWindows, report, showsBoardMarks, useLive } from "../machine/state"
import { Card, Checkbox } from "../ui/parts"
import { CoachLegend } from "./coach-legend"
import { GamesCard } from "./games-card"
import { LogCard } from "./log"
import { ThinkingCard } from "./thinking-card"
import { Timeline } from "./timeline"

export function ReviewPlace(): VNode {
  const replayNumber = useLive(({ replay, isReplaying }) => isReplaying && replay!.number)
  return (
    <>
      {replayNumber && <Timeline key={replayNumber} replay={report.peek().replay!} />}
      <div class="columns">
        <div class="stack">
          <GamesCard />
          <ThinkingCard />
          <LogCard />
        </div>
        <div class="stack">
          <Card title="What the coach's marks mean">
            <CoachLegend />
            <Checkbox id="board-marks" state={showsBoardMarks}>
              Show only the marks that a board would
            </Checkbox>
          </Card>
          <PanelCard />
        </div>
      </div>
    </>
  )
}

function PanelCard(): VNode {
  return (
    <Card title="Inside the machine">
      <Checkbox id="dirty" state={outlinesWindows}>
        Outline what is sent to the panel
      </Checkbox>
      <p id="traffic" class="hint">
        {useLive(({ traffic }) => outlinesWindows.value && traffic)}
      </p>
      <p id="rate" class="hint">
        {useLive(({ framesPerSecond }) =>
          framesPerSecond ? `${framesPerSecond.toFixed(1)} frames a second` : "",
        )}
      </p>
    </Card>
  )
}
