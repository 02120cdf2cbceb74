/** The start and the end of a visit to a shared arcade. */
import { computed, signal } from "@preact/signals"
import { Folder, isArcadeFile, SCHEMA_FILE } from "../../../content/folder/files"
import type { Shared } from "../../../content/sharing/link"
import { parseStickFile } from "../../../content/stick-file"
import { contentWorker } from "../folder/checking"
import { obstacleTo } from "../folder/preview"
import { folder, startingFolder } from "../folder/work"
import { changesBetween, forgetVisitorsWork, OWN_WORK_KEY, WorkStore } from "../folder/work-store"
import { mayCutShort } from "../machine/power"
import { goTo, Place, place } from "../places"
import { reviewText } from "../review/games-card"
import { Notice } from "../ui/notice"
import { remembered } from "../ui/remembered"
import { keepResults } from "./keep-results"
import { endVisit, visitedLink } from "./visit"

export const visitNotice = new Notice()
/** What the link holds, if it could be read. */
export const shared = signal<Shared>()
/** The game that the link holds, if it has one that can be read. Review says what is wrong with any other. */
export const sharedGame = computed(() => {
  const text = shared.value?.game
  try {
    return text === undefined ? undefined : parseStickFile(text, "")
  } catch {
    return undefined
  }
})
/** Keeping a copy reloads the page, which then says that it was kept. */
export const wasKept = remembered("copy-kept", false, "sessionStorage")
let isLeaving = false

/** A link has none of the files that only explain a folder, so they are taken from the site's. */
export async function readVisitedLink(siteFolder: Folder): Promise<void> {
  await visitNotice.attempt(async () => {
    const { files, game } = await contentWorker.call((api) => api.readLink(visitedLink))
    const explains = (path: string): boolean =>
      path === SCHEMA_FILE || (!isArcadeFile(path) && /\.md$/.test(path))
    shared.value = { files: new Map([...[...siteFolder].filter(([path]) => explains(path)), ...files]), game }
  })
  addEventListener("beforeunload", (event) => !isLeaving && hasChanges() && event.preventDefault())
}

export async function watchSharedGame(): Promise<void> {
  const text = shared.value?.game
  if (text === undefined) return
  goTo("review")
  await visitNotice.attempt(() => reviewText(text, "the shared game"))
}

export async function reviewSharedGame(): Promise<void> {
  // After a reload, the visitor may be at work in another place.
  if (place.value === "play" || place.value === "review") await watchSharedGame()
}

function hasChanges(): boolean {
  return shared.value !== undefined && changesBetween(shared.value.files, folder.value).size > 0
}

/** A game that was played in the site's own arcade comes with nothing else worth keeping. */
export const differsFromSite = computed(() =>
  [...changesBetween(startingFolder(), folder.value).keys()].some(isArcadeFile),
)

/** Leaving reloads the page. A game that Make started only to show a change is no loss. */
function mayReload(): boolean {
  return !obstacleTo(false) || mayCutShort()
}

function leave(to: Place): void {
  isLeaving = true
  forgetVisitorsWork()
  endVisit(to)
}

export function backToOwnArcade(): void {
  if (hasChanges() ? confirm("Leave without keeping your changes to this arcade?") : mayReload())
    leave("play")
}

/** The browser's own work is set aside first, as it is when a zip is opened. */
export async function keepCopy(): Promise<void> {
  if (!mayReload()) return
  const { setAside } = await import("../make/files/transfer")
  const own = new WorkStore(startingFolder(), OWN_WORK_KEY)
  const work = own.read()
  const hasWork = changesBetween(startingFolder(), work).size > 0
  if (
    hasWork &&
    !confirm("This arcade will take the place of yours, which stays in Make, under Files, as Earlier work.")
  )
    return
  setAside(work, folder.value)
  own.write(changesBetween(work, folder.value))
  if (own.saveState === "memory")
    throw new Error(
      "This browser's storage is full or turned off. Download the arcade as a zip instead, in Make.",
    )
  if (!keepResults())
    throw new Error(
      "This arcade is now yours, but the browser has no room for some of your scores or games. They are still here: export the scores and save the games, and then press My arcade.",
    )
  wasKept.value = true
  leave(place.value)
}
