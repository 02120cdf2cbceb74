/** Jumps to the guide's headings. Each is a step in the browser's history, so that Back returns from it. */
import { signal } from "@preact/signals"

interface Step {
  /** The heading that this step went to. */
  heading?: string
  /** The index in `links` of the link by which this step was left. */
  leftBy?: number
}

const links: HTMLElement[] = []
/** The heading that was last asked for. */
let wantedHeading = ""

/** Whether Back would return to a link. */
export const canJumpBack = signal(false)

/**
 * Scrolls to the heading, and takes the keyboard's focus there. While the guide is out of date, its shopping list may be
 * another machine's, so this goes to the line that says so.
 */
export function showWantedHeading(): void {
  const heading =
    document.querySelector<HTMLElement>("#guide-status:not(:empty)") ??
    document.getElementById(wantedHeading) ??
    document.getElementById("guide")!
  heading.tabIndex = -1
  heading.focus({ preventScroll: true })
  heading.scrollIntoView({ block: "start" })
}

function showHeading(id: string): void {
  wantedHeading = id
  showWantedHeading()
}

/** The page's address names the place that is shown, so a jump leaves it as it is. */
export function jumpToGuide(link: HTMLElement, heading: string): void {
  links.push(link)
  history.replaceState({ ...history.state, leftBy: links.length - 1 } satisfies Step, "")
  history.pushState({ heading } satisfies Step, "")
  canJumpBack.value = true
  showHeading(heading)
}

addEventListener("popstate", ({ state }) => {
  const { heading, leftBy = -1 }: Step = state ?? {}
  const link = links[leftBy]
  const hasGuide = document.getElementById("guide") !== null
  canJumpBack.value = hasGuide && heading !== undefined
  if (link?.isConnected) {
    link.focus({ preventScroll: true })
    link.scrollIntoView({ block: "center" })
  } else if (hasGuide && heading !== undefined) showHeading(heading)
})
