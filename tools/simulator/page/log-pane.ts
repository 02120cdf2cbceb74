/** What the user's brain or bot has logged in the game in view, up to the moment in view. */
import { LogLine } from "../../content/brains/faults"
import { Machine } from "../../machine/machine"
import { PageStation } from "./cartridges"
import { element } from "./dom"

const MOST_LINES = 200

const pane = element<HTMLDetailsElement>("log")
const lines = element("log-lines")
let newestShown: LogLine | undefined
let hasOpenedItself = false

function latestLines({ userCode, moment }: Machine): LogLine[] {
  const latest: LogLine[] = []
  for (const { logs } of userCode.outcomes.logs.before(moment))
    if (latest.unshift(...logs) >= MOST_LINES) break
  return latest.slice(-MOST_LINES)
}

export function showLog({ shown, cartridge }: PageStation): void {
  pane.hidden = !cartridge.userCode
  const [newest] = shown?.userCode.outcomes.logs.before(shown.moment) ?? []
  if (newest?.logs.at(-1) === newestShown) return
  newestShown = newest?.logs.at(-1)
  if (!hasOpenedItself) pane.open = hasOpenedItself = true
  // Someone who has scrolled up is reading.
  const follows = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 20
  lines.textContent = (shown ? latestLines(shown) : [])
    .map(({ round, frame, who, text }) => `${round}:${frame} ${who}: ${text}`)
    .join("\n")
  if (follows) lines.scrollTop = lines.scrollHeight
}
