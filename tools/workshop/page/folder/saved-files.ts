/** Under `dotcade play`, the page takes up each new build, and says whether the last saved change is running. */
import { signal } from "@preact/signals"
import { PlayedBy } from "../../../../src/screens/play/game-options"
import { ScreenId, ScreenKind } from "../../../../src/screens/screen"
import type { NamedChoice } from "../../../content/choices"
import type { FirmwareFile, ServerStatus } from "../../../site-format/firmware-file"
import type { Report } from "../../worker/protocol"
import { firmware, report } from "../machine/state"
import { fetchJson } from "../ui/site-files"
import { sleep } from "../ui/workers"
import { changeStatus, obstacleTo, Preview, RUNNING, showChange } from "./preview"
import { fetchFolder, folder, isReadOnly } from "./work"

const WATCHED_POLL_MILLISECONDS = 100
const IDLE_POLL_MILLISECONDS = 1000
const MENU_ROWS = { ghosts: "GHOSTS", maze: "MAZE", temper: "TEMPER" }

interface Change {
  kind: NamedChoice | "bot"
  name: string
}

/** What differs in the newer build. A brain's checksum leaves its comments out, so texts are compared. */
function changedContent(older: FirmwareFile, newer: FirmwareFile): Change[] {
  const versionsOf = ({
    catalogue: { checksums },
    brains,
    bot,
  }: FirmwareFile): Record<Change["kind"], Record<string, string>> => ({
    ...checksums,
    ghosts: Object.fromEntries(brains.map(({ name, text }) => [name, text])),
    bot: bot ? { [bot.name]: bot.text } : {},
  })
  const [before, after] = [versionsOf(older), versionsOf(newer)]
  return (Object.keys(after) as Change["kind"][]).flatMap((kind) =>
    Object.keys(after[kind])
      .filter((name) => after[kind][name] !== before[kind][name])
      .map((name) => ({ kind, name })),
  )
}

/** What the server last said. It is undefined while the server does not answer. */
export const server = signal<Partial<ServerStatus> | undefined>({})
/** What the last build that was loaded changed. */
let changes: Change[] | undefined

function previewOf(newer: FirmwareFile): Preview {
  const older = firmware.value!
  changes = changedContent(older, newer)
  // A new title is seen only on the title screen.
  if (newer.title !== older.title) return { screen: ScreenId.Title }
  const wanted = changes.toReversed().flatMap(({ kind, name }) => (kind === "bot" ? [] : [[kind, name]]))
  // The game that was last played would hide a change to the one that START plays.
  const isSameStart = JSON.stringify(newer.catalogue.first) === JSON.stringify(older.catalogue.first)
  return { choices: Object.fromEntries(wanted), like: isSameStart ? report.value.own?.lastGame : undefined }
}

/**
 * Polls `dotcade play` for as long as the page is open.
 * `first` was fetched before the firmware, so that a change between the two is not missed.
 */
export async function followSavedFiles(first: ServerStatus): Promise<void> {
  const taken = { ...first }
  server.value = first
  for (;;) {
    await sleep(first.isWatched ? WATCHED_POLL_MILLISECONDS : IDLE_POLL_MILLISECONDS)
    try {
      const now = await fetchJson<ServerStatus>("build.json")
      // A restarted server may have other boards, or be another version.
      if (now.page !== first.page || (!first.isWatched && now.build !== first.build)) {
        const obstacle = obstacleTo(Boolean(now.isWatched))
        if (!obstacle) return location.reload()
        changeStatus.value = `A newer build is waiting for ${obstacle}.`
      } else if (first.isWatched) {
        if (now.folder !== taken.folder) folder.value = await fetchFolder()
        if (now.build !== taken.build) void showChange({ isExpected: true, previewOf })
        Object.assign(taken, now)
      }
      server.value = now
    } catch {
      server.value = undefined
    }
  }
}

function describeChanges(changes: Change[], { shown }: Report): string {
  if (!changes.length) return "Your latest change is running."
  if (shown?.kind !== ScreenKind.Game) return "Your latest change is built. Start a game to see it."
  const isInView = ({ kind, name }: Change): boolean =>
    kind === "bot" ? shown.playedBy === PlayedBy.Bot : shown.choices[kind] === name
  // A game can show only one change of each kind.
  const unseen = changes.find(
    ({ kind }) => !changes.some((change) => change.kind === kind && isInView(change)),
  )
  if (!unseen) return "Your latest change is running."
  if (unseen.kind === "bot")
    return "Your latest change is built, but the bot is not playing the game in view."
  const [row, other] = [MENU_ROWS[unseen.kind], shown.choices[unseen.kind].toUpperCase()]
  return `Your latest change is built, but the game in view has ${row} set to ${other}. Choose ${unseen.name.toUpperCase()} in the game menu to see it.`
}

/** What there is to say about the files on disk, beyond `changeStatus`. */
export function statusOfSavedFiles(latest: Report): string {
  if (!isReadOnly.value) return ""
  if (!server.value) return '"dotcade play" has stopped, so no change will show until it is started again.'
  if (server.value.isBuilding) return "Building your changes…"
  if (server.value.error) return "Your latest change has a fault. The last good build is still running."
  return changeStatus.value === RUNNING && changes ? describeChanges(changes, latest) : ""
}
