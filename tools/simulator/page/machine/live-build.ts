/** Under `dotcade play`, the page takes up each new build, and says truly whether the user's latest save is in view. */
import { signal } from "@preact/signals"
import { PlayedBy } from "../../../../src/screens/play/game-options"
import { ScreenId, ScreenKind } from "../../../../src/screens/screen"
import { NamedChoice, namedChoices } from "../../../content/choices"
import { stageGame } from "../../../machine/staging"
import { BuildNews } from "../../cartridge-file"
import { fetchFolder, folder } from "../folder/work"
import { fetchJson } from "../ui/site-files"
import { BoardCartridge, openCartridge, PageStation } from "./cartridges"
import { botPlays } from "./state"

const WATCHED_POLL_MILLISECONDS = 100
const IDLE_POLL_MILLISECONDS = 1000
const MENU_ROWS = { ghosts: "GHOSTS", maze: "MAZE", temper: "TEMPER" }

interface Change {
  kind: NamedChoice | "bot"
  name: string
}

/** What differs in the newer build. A brain's checksum leaves its comments out, so texts are compared. */
function changedContent(older: BoardCartridge, newer: BoardCartridge): Change[] {
  const versionsOf = ({
    catalogue: { checksums },
    brains,
    bot,
  }: BoardCartridge): Record<Change["kind"], Record<string, string>> => ({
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
  private inView: Pick<BuildNews, "build" | "folder">
  private isAnswering = true
  /** Why the page could not take up a build, and which. */
  private failure?: { build: string; message: string }
  /** What the last build that was taken up changed. */
  private changes?: Change[]

  /** `news` is from before the station's cartridge was fetched. */
  constructor(
    private readonly station: PageStation,
    private readonly boards: string[],
    private news: BuildNews,
  ) {
    this.page = news.page
    this.inView = { build: news.build, folder: news.folder }
  }

  /** Polls `dotcade play` for new builds for as long as the page is open. On a released site it returns at once. */
  async follow(): Promise<void> {
    while (this.news.isLive) {
      await new Promise((wake) =>
        setTimeout(wake, this.news.isWatched ? WATCHED_POLL_MILLISECONDS : IDLE_POLL_MILLISECONDS),
      )
      const news = await fetchJson<BuildNews>("build.json").catch(() => undefined)
      this.isAnswering = news !== undefined
      if (!news) continue
      this.news = news
      if (news.page === this.page && news.isWatched) await this.showFiles()
      if (!this.isStale || this.waitsFor || this.failure?.build === news.build) continue
      // A restarted server may have other boards, or be another version.
      if (news.page !== this.page || !news.isWatched) return location.reload()
      await this.takeUp().catch(({ message }: Error) => (this.failure = { build: news.build, message }))
    }
  }

  /** Why the latest save is not running, if it has faults. */
  get problem(): string | undefined {
    const { error, build } = this.news
    return error ?? (this.isStale && this.failure?.build === build ? this.failure.message : undefined)
  }

  /** The line for the page, worked out afresh for each picture. */
  get status(): string {
    const { isWatched, isBuilding } = this.news
    if (!this.isAnswering)
      return isWatched ? '"dotcade play" has stopped, so no save will show until it is started again.' : ""
    if (isBuilding) return "Building your save…"
    if (this.problem) return "Your latest save has a fault. The last good build is still running."
    if (this.isStale)
      return this.waitsFor ? `A newer build is waiting for ${this.waitsFor}.` : "Building your save…"
    return this.changes ? this.describeChanges(this.changes) : ""
  }

  private get isStale(): boolean {
    return this.news.page !== this.page || this.news.build !== this.inView.build
  }

  /** Someone who saves a file expects their game to restart, but never to lose initials or settings. */
  private get waitsFor(): string | undefined {
    const { own, unfinished } = this.station
    const isEntering = own?.screen === ScreenId.NameEntry || own?.kind === ScreenKind.Service
    return this.news.isWatched && !isEntering ? undefined : unfinished
  }

  private async showFiles(): Promise<void> {
    const checksum = this.news.folder
    const files = checksum !== this.inView.folder && (await fetchFolder().catch(() => undefined))
    if (!files) return
    folder.value = files
    this.inView.folder = checksum
  }

  private async takeUp(): Promise<void> {
    const { station } = this
    const older = station.cartridge
    const newer = await openCartridge(await fetchJson(`board-${this.boards.indexOf(older.board.name)}.json`))
    // The user may have picked another board meanwhile.
    if (station.cartridge !== older) return
    const before = station.own
    await station.powerOn(newer)
    if (station.cartridge !== newer) return
    this.inView.build = this.news.build
    this.changes = changedContent(older, newer)
    station.own!.userCode.botPlays = botPlays.value
    // A new title is seen only on the title screen.
    if (newer.title !== older.title) return
    // The game that was last played would hide a change to the one that START plays.
    const isSameStart = JSON.stringify(newer.catalogue.first) === JSON.stringify(older.catalogue.first)
    const wanted = this.changes
      .toReversed()
      .flatMap(({ kind, name }) => (kind === "bot" ? [] : [[kind, name]]))
    stageGame(station.own!, isSameStart ? before : undefined, Object.fromEntries(wanted))
  }

  private describeChanges(changes: Change[]): string {
    const { shown, cartridge } = this.station
    if (!changes.length) return "Your latest save is running."
    if (shown?.kind !== ScreenKind.Game) return "Your latest save is built. Start a game to see it."
    const inView = namedChoices(shown.options, cartridge.catalogue)
    const isInView = ({ kind, name }: Change): boolean =>
      kind === "bot" ? shown.playedBy === PlayedBy.Bot : inView[kind] === name
    // A game can show only one change of each kind.
    const unseen = changes.find(
      ({ kind }) => !changes.some((change) => change.kind === kind && isInView(change)),
    )
    if (!unseen) return "Your latest save is running."
    if (unseen.kind === "bot")
      return "Your latest save is built, but the bot is not playing the game in view."
    const [row, other] = [MENU_ROWS[unseen.kind], inView[unseen.kind].toUpperCase()]
    return `Your latest save is built, but the game in view has ${row} set to ${other}. Choose ${unseen.name.toUpperCase()} in the game menu to see it.`
  }
}
