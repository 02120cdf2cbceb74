/**
 * A tab that was opened with a shared link is visiting someone else's arcade. Until the visit ends, that tab keeps
 * its work and scores to itself, and leaves the browser's own alone.
 */
import { SHARE_PREFIX } from "../../../content/sharing/link-limits"
import { siteUrl } from "../ui/site-files"
import { load, save, TAB_PREFIX } from "../ui/storage"

const VISIT_KEY = `dotcade-visit:${siteUrl("").pathname}`

function linkInAddress(): string {
  const fragment = location.hash.slice(1)
  return fragment.startsWith(SHARE_PREFIX) ? fragment : ""
}

/** The link's fragment, or "". The address loses it when another place is opened, so the tab remembers it. */
export const visitedLink = linkInAddress() || load(VISIT_KEY, "sessionStorage")
save(VISIT_KEY, visitedLink, "sessionStorage")

// A link that is pasted into an open page changes only the fragment.
addEventListener("hashchange", () => linkInAddress() && linkInAddress() !== visitedLink && location.reload())

/** The key under which the arcade in view stores something. The end of a link is its checksum, so each has its own. */
export function arcadeKey(key: string): string {
  return visitedLink ? `${TAB_PREFIX}${visitedLink.slice(-16)}/${key}` : key
}

/** Opens the browser's own arcade, at a place such as "make". */
export function endVisit(place: string): void {
  save(VISIT_KEY, "", "sessionStorage")
  history.pushState(null, "", `#${place}`)
  location.reload()
}
