/** What the user's brain or bot has logged in the game in view, up to the moment in view. */
import { VNode } from "preact"
import { useLayoutEffect, useRef } from "preact/hooks"
import { useLive } from "../machine/state"
import { Card } from "../ui/parts"

const NEAR_THE_END_PIXELS = 20

/** With no lines it shows `whenEmpty`, or else nothing at all. */
export function LogCard({ whenEmpty }: { whenEmpty?: string }): VNode | null {
  const lines = useLive(({ log }) => log)
  const text = lines || whenEmpty
  const pane = useRef<HTMLPreElement>(null)
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = pane.current ?? {}
  // Someone who has scrolled up is reading.
  const follows = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PIXELS
  useLayoutEffect(() => {
    if (follows) pane.current?.scrollTo(0, pane.current.scrollHeight)
  })
  if (!text) return null
  return (
    <Card title="What your code logs (round:frame)">
      <pre ref={pane} id="log-lines" tabIndex={0} data-empty={!lines}>
        {text}
      </pre>
    </Card>
  )
}
