import { VNode } from "preact"
import { useEffect, useLayoutEffect, useRef } from "preact/hooks"
import { Card } from "../ui/parts"
import type { Plans } from "../../worker/plans"
import { AllFiles } from "./all-files"
import { drafts } from "./choices"
import { canJumpBack, jumpToGuide, showWantedHeading } from "./guide-jumps"
import type { Order } from "./image-job"
import { Latest } from "./use-latest"

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest("a")
  const href = link?.getAttribute("href")
  if (!href?.startsWith("#")) return
  event.preventDefault()
  jumpToGuide(link!, href.slice(1))
}

export function GuideCard({
  plans: { value, error, isCurrent: isDrawn },
  order,
}: {
  plans: Latest<Plans>
  order: Order
}): VNode {
  const hasDraft = Object.values(drafts.value).some(Boolean)
  const isCurrent = isDrawn && !hasDraft
  useEffect(() => () => void (canJumpBack.value = false), [value])
  const isReady = isCurrent && value !== undefined
  const status = useRef<HTMLParagraphElement>(null)
  // Someone who has moved on meanwhile is left where they are.
  useLayoutEffect(() => {
    if (isReady && document.activeElement === status.current) showWantedHeading()
  }, [isReady])
  const waiting =
    hasDraft || (isCurrent && error)
      ? "The guide will appear once the cabinet's settings above are mended."
      : "Writing the guide…"
  return (
    <Card title="4. Follow the guide">
      <AllFiles id="download-guide" plans={isCurrent ? value : undefined} order={order} />
      <p id="guide-status" ref={status} role="status">
        {isReady ? null : waiting}
      </p>
      {/* The HTML is safe to insert: markdownToHtml shows any markup in the user's words as text. */}
      <article
        id="guide"
        inert={!isCurrent}
        onClick={followLink}
        dangerouslySetInnerHTML={{ __html: value?.guideHtml ?? "" }}
      />
      {canJumpBack.value && (
        <button id="back-to-step" onClick={() => history.back()}>
          Back to where you were
        </button>
      )}
    </Card>
  )
}
