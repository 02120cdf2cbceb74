/** Under `dotcade play`, the page loads each new build, and reports whether the last saved change is running. */
import { signal } from "@preact/signals"
import { PlayedBy } from "../../../../src/screens/play/game-options"
import { ScreenId, ScreenKind } from "../../../../src/screens/screen"
import { NamedChoice, namedChoices } from "../../../content/choices"
import { stageGame } from "../../../machine/staging"
import { ServerStatus } from "../../firmware-file"
import { fetchFolder, folder } from "../folder/work"
import { fetchJson } from "../ui/site-files"
import { PageFirmware, openFirmware, PageSimulator } from "./open-firmware"
import { botPlays } from "./state"

const WATCHED_POLL_MILLISECONDS = 100
const IDLE_POLL_MILLISECONDS = 1000
const MENU_ROWS = { ghosts: "GHOSTS", maze: "MAZE", temper: "TEMPER" }

interface Change {
  kind: NamedChoice | "bot"
  name: string
}

/** What differs in the newer build. A brain's checksum leaves its comments out, so texts are compared. */
function changedContent(older: PageFirmware, newer: PageFirmware): Change[] {
  const versionsOf = ({
    catalogue: { checksums },
    brains,
    bot,
  }: PageFirmware): Record<Change["kind"], Record<string, string>> => ({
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

export const liveBuild = signal<LiveBuild>()

export class LiveBuild {
  private readonly page: string
  /** The checksums of what the machine runs, and of what the editors show. */
  private inView: Pick<ServerStatus, "build" | "folder">
  private isAnswering = true
  /** Why the page could not load a build, and which. */
  private failure?: { build: string; message: string }
  /** What the last build that was loaded changed. */
  private changes?: Change[]

  /** `server` was fetched before the firmware, so that a change between the two is not missed. */
  constructor(
    private readonly simulator: PageSimulator,
    private readonly boards: string[],
    private server: ServerStatus,
  ) {
    this.page = server.page
    this.inView = { build: server.build, folder: server.folder }
  }

  /** Polls `dotcade play` for new builds for as long as the page is open. On a released site it returns at once. */
  async follow(): Promise<void> {
    while (this.server.isLive) {
      await new Promise((wake) =>
        setTimeout(wake, this.server.isWatched ? WATCHED_POLL_MILLISECONDS : IDLE_POLL_MILLISECONDS),
      )
      const server = await fetchJson<ServerStatus>("build.json").catch(() => undefined)
      this.isAnswering = server !== undefined
      if (!server) continue
      this.server = server
      if (server.page === this.page && server.isWatched) await this.showFiles()
      if (!this.isStale || this.waitsFor || this.failure?.build === server.build) continue
      // A restarted server may have other boards, or be another version.
      if (server.page !== this.page || !server.isWatched) return location.reload()
      await this.loadBuild().catch(({ message }: Error) => (this.failure = { build: server.build, message }))
    }
  }

  /** Why the latest change is not running, if it has faults. */
  get problem(): string | undefined {
    const { error, build } = this.server
    return error ?? (this.isStale && this.failure?.build === build ? this.failure.message : undefined)
  }

  /** The line for the page, worked out afresh for each picture. */
  get status(): string {
    const { isWatched, isBuilding } = this.server
    if (!this.isAnswering)
      return isWatched ? '"dotcade play" has stopped, so no change will show until it is started again.' : ""
    if (isBuilding) return "Building your changes…"
    if (this.problem) return "Your latest change has a fault. The last good build is still running."
    if (this.isStale)
      return this.waitsFor ? `A newer build is waiting for ${this.waitsFor}.` : "Building your changes…"
    return this.changes ? this.describeChanges(this.changes) : ""
  }

  private get isStale(): boolean {
    return this.server.page !== this.page || this.server.build !== this.inView.build
  }

  /** Someone who saves a file expects their game to restart, but never to lose initials or settings. */
  private get waitsFor(): string | undefined {
    const { playerMachine, unfinished } = this.simulator
    const isEntering =
      playerMachine?.screen === ScreenId.NameEntry || playerMachine?.kind === ScreenKind.Service
    return this.server.isWatched && !isEntering ? undefined : unfinished
  }

  private async showFiles(): Promise<void> {
    const checksum = this.server.folder
    const files = checksum !== this.inView.folder && (await fetchFolder().catch(() => undefined))
    if (!files) return
    folder.value = files
    this.inView.folder = checksum
  }

  private async loadBuild(): Promise<void> {
    const { simulator } = this
    const older = simulator.firmware
    const newer = await openFirmware(await fetchJson(`board-${this.boards.indexOf(older.board.name)}.json`))
    // The user may have picked another board meanwhile.
    if (simulator.firmware !== older) return
    const before = simulator.playerMachine
    await simulator.powerOn(newer)
    if (simulator.firmware !== newer) return
    this.inView.build = this.server.build
    this.changes = changedContent(older, newer)
    simulator.playerMachine!.userCode.botPlays = botPlays.value
    // A new title is seen only on the title screen.
    if (newer.title !== older.title) return
    // The game that was last played would hide a change to the one that START plays.
    const isSameStart = JSON.stringify(newer.catalogue.first) === JSON.stringify(older.catalogue.first)
    const wanted = this.changes
      .toReversed()
      .flatMap(({ kind, name }) => (kind === "bot" ? [] : [[kind, name]]))
    stageGame(simulator.playerMachine!, isSameStart ? before : undefined, Object.fromEntries(wanted))
  }

  private describeChanges(changes: Change[]): string {
    const { shown, firmware } = this.simulator
    if (!changes.length) return "Your latest change is running."
    if (shown?.kind !== ScreenKind.Game) return "Your latest change is built. Start a game to see it."
    const inView = namedChoices(shown.options, firmware.catalogue)
    const isInView = ({ kind, name }: Change): boolean =>
      kind === "bot" ? shown.playedBy === PlayedBy.Bot : inView[kind] === name
    // A game can show only one change of each kind.
    const unseen = changes.find(
      ({ kind }) => !changes.some((change) => change.kind === kind && isInView(change)),
    )
    if (!unseen) return "Your latest change is running."
    if (unseen.kind === "bot")
      return "Your latest change is built, but the bot is not playing the game in view."
    const [row, other] = [MENU_ROWS[unseen.kind], inView[unseen.kind].toUpperCase()]
    return `Your latest change is built, but the game in view has ${row} set to ${other}. Choose ${unseen.name.toUpperCase()} in the game menu to see it.`
  }
}
