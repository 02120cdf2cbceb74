/** The page's side of working with no network. The other side is `../offline/service-worker.ts`. */
import { signal } from "@preact/signals"
import { VNode } from "preact"
import { obstacleTo } from "./folder/preview"
import { Notice } from "./ui/notice"
import { siteUrl } from "./ui/site-files"

/** The service worker of a newer release, which has fetched its files and waits to be let in. */
const newer = signal<ServiceWorker>()
const notice = new Notice()

export async function keepForOfflineUse(): Promise<void> {
  const { serviceWorker } = navigator
  // A browser offers service workers only over HTTPS. Without one the site works as any other does.
  const registration = await serviceWorker?.register(siteUrl("service-worker.js")).catch(() => undefined)
  if (!registration) return
  const noteNewer = (): unknown =>
    (newer.value = (serviceWorker.controller && registration.waiting) || undefined)
  const watchInstall = (): void => registration.installing?.addEventListener("statechange", noteNewer)
  registration.addEventListener("updatefound", watchInstall)
  watchInstall()
  noteNewer()
  serviceWorker.onmessage = () =>
    notice.fail("Close this site's other tabs first, so that they lose nothing.")
}

function update(): void {
  const obstacle = obstacleTo(false)
  if (obstacle && !confirm(`This will not wait for ${obstacle}. Go ahead?`)) return
  navigator.serviceWorker.oncontrollerchange = () => location.reload()
  newer.value!.postMessage("take over")
}

export function UpdateBar(): VNode | null {
  if (!newer.value) return null
  const { text } = notice.latest.value
  return (
    <div id="update" class="notice bar" role="status">
      <span>{text || "This site has a newer version. Your work and scores carry over."}</span>
      <button class="small" onClick={update}>
        Update now
      </button>
    </div>
  )
}
