/**
 * Keeps one release of the site for use with no network. A newer release installs beside it, and takes over only when
 * no page is using the older one. Every file is checked against its digest, so a page never gets another release's.
 */
import { precacheAndRoute } from "workbox-precaching"
import { registerRoute } from "workbox-routing"
import type { ReleaseFiles } from "../../site-format/release-files"

interface Tab {
  url: string
  postMessage(message: string): void
}

/** TypeScript's own types for a service worker cannot be used in one program with a page's. */
declare const self: {
  /** `dotcade release` sets this in front of the script. */
  releaseFiles?: ReleaseFiles
  registration: ServiceWorkerRegistration
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: true }): Promise<Tab[]> }
  skipWaiting(): Promise<void>
  addEventListener(
    kind: string,
    listener: (event: { source: Tab; waitUntil(work: Promise<unknown>): void }) => void,
  ): void
}

const site = self.registration.scope
// `dotcade play` may be given the address that a release once had. It keeps nothing.
const { kept, fetched } = self.releaseFiles ?? { kept: {}, fetched: {} }
const IS_OUT_OF_DATE =
  "This part of the site has changed, or needs the network. Go online, and reload the page."

precacheAndRoute(
  Object.entries(kept).map(([url, integrity]) => ({ url, integrity, revision: integrity })),
  { ignoreURLParametersMatching: [/./] },
)

for (const [path, integrity] of Object.entries(fetched)) {
  registerRoute(site + path, ({ url }) =>
    fetch(url, { integrity, cache: "no-cache" }).catch(() => new Response(IS_OUT_OF_DATE, { status: 500 })),
  )
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()))

/** Another tab of the workshop would go on to fetch the newer release's files. A page of the docs fetches none. */
async function takeOverIfAlone(asker: Tab): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true })
  const workshops = tabs.filter(({ url }) => /^(index\.html)?([?#]|$)/.test(url.replace(site, "")))
  if (workshops.length > 1) asker.postMessage("other tabs are open")
  else await self.skipWaiting()
}

self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.source)))
