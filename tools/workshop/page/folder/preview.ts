/** The one path from a change, made in an editor or saved on disk, to the running machine. */
import { signal } from "@preact/signals"
import { useLayoutEffect } from "preact/hooks"
import { ScreenId, ScreenKind } from "../../../../src/screens/screen"
import type { SourceFile } from "../../../content/text-file"
import type { FirmwareFile } from "../../../site-format/firmware-file"
import type { Start } from "../../worker/protocol"
import { isRunning, powerOn } from "../machine/remote"
import { botPlays, firmware, report } from "../machine/state"
import { place } from "../places"
import { sleep } from "../ui/workers"
import { checkFolder, faults, hasGoodVersion, latestBuild } from "./checking"
import { describePlainly } from "./fault-words"
import { folder, isReadOnly, versionsWithSameGame, wasChangedElsewhere } from "./work"

/** The machine restarts only once editing has paused for this long. */
const QUIET_MILLISECONDS = 150
const UPDATING = "Updating…"
export const RUNNING = "Your changes are running."

/** What to show after a change. `bot` takes the place of the build's own. */
export type Preview = Start & { bot?: SourceFile }

interface Change {
  /** Whether the user has just made it here, and so expects it to end their game. */
  isExpected: boolean
  previewOf(build: FirmwareFile): Preview
  /** What must happen before it can be built. */
  ready?: Promise<unknown>
}

/** Whether the user's latest change is in the machine, and if not, why. */
export const changeStatus = signal("")

let latestChange: Change | undefined
/** What the open editor asks for. */
let preview: Preview | undefined
/** Whether the open editor asks for it even with no change to show. */
let isWantedAtOnce = false
/**
 * The game that was last set up here. Nobody minds losing it until they have played on. It gives way to the title screen
 * when Make is left, or if it `isForEditor`, when its editor is.
 */
let staged: { file: FirmwareFile; progress: string; start: Start; isForEditor: boolean } | undefined
let showingTimer: ReturnType<typeof setTimeout> | undefined

export function usePreview(wanted: Preview): void {
  useLayoutEffect(() => {
    preview = wanted
    return () => void (preview === wanted && (preview = undefined))
  })
}

/** Like usePreview, but the machine also shows each maze, picture or title as it is opened, if that loses nothing. */
export function usePreviewAtOnce(wanted: Preview): void {
  usePreview(wanted)
  useLayoutEffect(() => {
    isWantedAtOnce = true
    showWhatIsOpenSoon()
    return () => {
      isWantedAtOnce = false
      showWhatIsOpenSoon()
    }
  }, [keyOf(wanted)])
}

function keyOf({ choices, picture }: Start): string {
  return JSON.stringify([choices, picture])
}

function progressOfGame(): string {
  const { own } = report.value
  return `${own?.gamesBegun} ${own?.steps}`
}

function unplayedGame(): typeof staged {
  return staged?.file === firmware.value && staged?.progress === progressOfGame() ? staged : undefined
}

/** A save on disk is made in another program, so its game stays whichever place is open. */
function isLeftBehind({ start, isForEditor }: NonNullable<typeof staged>): boolean {
  return isForEditor || (start.screen === undefined && place.value !== "make" && !isReadOnly.value)
}

async function stage(file: FirmwareFile, start: Start, isChange: boolean): Promise<boolean> {
  const isOn = await powerOn(file, start)
  const { own } = report.value
  // Some pictures are shown in practice, which nobody asked for.
  const isForEditor = start.screen === undefined && (!isChange || Boolean(start.picture && own?.practising))
  if (isOn) staged = { file, progress: progressOfGame(), start, isForEditor }
  return isOn
}

function showWhatIsOpenSoon(): void {
  clearTimeout(showingTimer)
  showingTimer = setTimeout(
    () => showWhatIsOpen().catch((error: Error) => (changeStatus.value = notRunning(error))),
    QUIET_MILLISECONDS,
  )
}

async function showWhatIsOpen(): Promise<void> {
  const [file, { own }, shown] = [firmware.value!, report.value, unplayedGame()]
  const isFree = own && !own.lastGame.halfCredits && !obstacleTo(false)
  if (!isFree || changeStatus.value === UPDATING) return
  if (!isWantedAtOnce) {
    if (shown && isLeftBehind(shown)) await stage(file, { screen: ScreenId.Title }, false)
    return
  }
  const start = preview
  if (!start || file.bot) return
  // A new maze is not in the machine while it has a fault.
  const isMissing = start.choices?.maze && !file.catalogue.maze.includes(start.choices.maze)
  if (!isMissing && !(shown && keyOf(shown.start) === keyOf(start))) await stage(file, start, false)
}

/** What a restart must wait for. Even someone who expects one must never lose initials or settings. */
export function obstacleTo(isExpected: boolean): string | undefined {
  const { own, replay, unfinished } = report.value
  if (own?.screen === ScreenId.NameEntry || own?.kind === ScreenKind.Service) return unfinished
  if (isExpected) return undefined
  if (replay) return unfinished ?? "the replay to be closed"
  return unplayedGame() ? undefined : unfinished
}

export function describeFaults(): string {
  const opening = hasGoodVersion()
    ? "Your changes will show once you fix this:"
    : "Your work is safe, and will show once you fix this:"
  return `${opening}\n${describePlainly(faults.value[0])}`
}

export function notRunning({ message }: Error): string {
  return `Your changes are not running: ${message}`
}

/** Returns false if the machine was put to another use while the change was being built. */
async function tryToRun(change: Change): Promise<boolean> {
  const build = await latestBuild(firmware.value!.board.name)
  const isSameBoard = build.board.name === firmware.value!.board.name
  if (change !== latestChange || !isSameBoard || obstacleTo(change.isExpected)) return false
  const { bot, ...start } = change.previewOf(build)
  const file = bot ? { ...build, bot } : build
  if (isRunning(file) && !start.playsAtOnce) return true
  if (bot) botPlays.value = true
  return stage(file, start, true)
}

/** Returns the status to show, or nothing if a later change has taken this one's place. */
async function runWhenFree(change: Change): Promise<string | undefined> {
  await change.ready
  while (change === latestChange) {
    // The server checks the files on disk, and offers only a build that has no faults.
    if (faults.value.length && !isReadOnly.value) return describeFaults()
    const obstacle = obstacleTo(change.isExpected)
    if (obstacle) changeStatus.value = `Your changes are waiting for ${obstacle}.`
    else if (await tryToRun(change)) return RUNNING
    await sleep(QUIET_MILLISECONDS)
  }
  return undefined
}

export async function showChange(change: Change): Promise<void> {
  latestChange = change
  changeStatus.value = UPDATING
  const status = await runWhenFree(change).catch(notRunning)
  if (status && change === latestChange) changeStatus.value = status
  // Another maze or picture may have been opened meanwhile.
  showWhatIsOpenSoon()
}

export function followEdits(): void {
  place.subscribe(showWhatIsOpenSoon)
  let latest = folder.value
  folder.subscribe((files) => {
    if (files === latest || isReadOnly.value) return
    if (versionsWithSameGame.has(files) && !faults.value.length) return
    latest = files
    // Opening a zip or pressing Undo counts as an edit too, and the user may leave Make before it has been linked.
    const isExpected = preview !== undefined && !wasChangedElsewhere
    void showChange({
      isExpected,
      previewOf: () => (isExpected && preview) || { screen: ScreenId.Title },
      ready: Promise.all([checkFolder(), sleep(QUIET_MILLISECONDS)]),
    })
  })
}

/** Starts the open editor's game now, with no change to wait for. */
export async function playPreview(): Promise<void> {
  await checkFolder()
  if (faults.value.length) throw new Error(describeFaults())
  if (obstacleTo(true)) throw new Error(`First finish ${obstacleTo(true)}.`)
  await showChange({ isExpected: true, previewOf: () => ({ ...preview, playsAtOnce: true }) })
}
