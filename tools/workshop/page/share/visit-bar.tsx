import { VNode } from "preact"
import { firmware } from "../machine/state"
import { backToOwnArcade, keepCopy, shared, visitNotice } from "./open-link"
import { visitedLink } from "./visit"

/** Says whose arcade this is, for as long as a visit lasts. */
export function VisitBar(): VNode | null {
  if (!visitedLink) return null
  const { text, hasFailed } = visitNotice.latest.value
  const isOpen = shared.value !== undefined && firmware.value !== undefined
  return (
    <div id="visit" class={hasFailed ? "notice bar failed" : "notice bar"} role="status">
      <span>{text || (isOpen ? `${firmware.value!.title} was shared with you.` : "Opening the link…")}</span>
      {isOpen && (
        <button id="keep-copy" class="small" onClick={() => visitNotice.attempt(keepCopy)}>
          Keep a copy
        </button>
      )}
      <button id="end-visit" class="small" onClick={backToOwnArcade}>
        My arcade
      </button>
    </div>
  )
}
