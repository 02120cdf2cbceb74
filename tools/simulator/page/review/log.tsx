/** What the user's brain or bot has logged in the game in view, up to the moment in view. */
import { VNode } from "preact"
import { useLayoutEffect, useRef } from "preact/hooks"
import { LogLine } from "../../../content/brains/faults"
import { Machine } from "../../../machine/machine"
import { simulator, useLive } from "../machine/state"
import { Card } from "../ui/parts"

const MAX_LINES = 200
const NEAR_THE_END_PIXELS = 20

function latestLines({ userCode, moment }: Machine): LogLine[] {
  const latest: LogLine[] = []
  for (const { logs } of userCode.outcomes.logs.before(moment))
    if (latest.unshift(...logs) >= MAX_LINES) break
  return latest.slice(-MAX_LINES)
}

function newestLine(): LogLine | undefined {
  const [newest] = simulator.shown?.userCode.outcomes.logs.before(simulator.shown.moment) ?? []
  return newest?.logs.at(-1)
}

/** With no lines it shows `whenEmpty`, or else nothing at all. */
export function LogCard({ whenEmpty }: { whenEmpty?: string }): VNode | null {
  const newest = useLive(newestLine)
  const pane = useRef<HTMLPreElement>(null)
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = pane.current ?? {}
  // Someone who has scrolled up is reading.
  const follows = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PIXELS
  useLayoutEffect(() => {
    if (follows) pane.current?.scrollTo(0, pane.current.scrollHeight)
  })
  if (!newest && !whenEmpty) return null
  const lines = newest && simulator.shown ? latestLines(simulator.shown) : []
  return (
    <Card title="What your code logs (round:frame)">
      <pre ref={pane} id="log-lines" tabIndex={0}>
        {lines.map(({ round, frame, who, text }) => `${round}:${frame} ${who}: ${text}`).join("\n") ||
          whenEmpty}
      </pre>
    </Card>
  )
}
