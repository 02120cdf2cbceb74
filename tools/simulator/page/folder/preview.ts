/** Shows each edit in the running machine, on the screen that the open editor asks for. */
import { signal } from "@preact/signals"
import { useLayoutEffect } from "preact/hooks"
import { ScreenId, ScreenKind, SECONDS } from "../../../../src/screens/screen"
import type { SourceFile } from "../../../content/brains/script"
import type { GameChoices } from "../../../content/choices"
import { Machine } from "../../../machine/machine"
import { stageGame } from "../../../machine/staging"
import { describeFault } from "../../../support/errors"
import { CartridgeFile } from "../../cartridge-file"
import { openCartridge } from "../machine/cartridges"
import { boards, botPlays, station } from "../machine/state"
import { buildFor, checkFolder, faults, hasGoodVersion } from "./checking"
import { folder, isReadOnly, versionsWithSameGame, wasChangedElsewhere } from "./work"

/** The machine restarts only once the hand or the typing has paused for this long. */
const QUIET_MILLISECONDS = 150
export const RUNNING = "Your changes are running."
/** The ghosts are introduced one by one, over this many frames. */
const CAST_FRAMES = 4 * SECONDS

/** A paused game, of the kind that START plays but for `choices`, unless a screen is asked for. */
export interface Preview {
  screen?: ScreenId.Title | ScreenId.Cast
  choices?: Partial<GameChoices>
  bot?: SourceFile
}

/** Whether the user's latest change is in the machine, and if not, why. */
export const changeNews = signal("")

let preview: Preview | undefined
/** The game that was last set up here. Nobody minds losing it until they have played on. */
let staged: { machine: Machine; steps: number } | undefined

export function usePreview(wanted: Preview): void {
  useLayoutEffect(() => {
    preview = wanted
    return () => void (preview === wanted && (preview = undefined))
  })
}

/** Someone at an editor expects their game to restart, but never to lose initials or settings. */
function waitsFor(isAtEditor: boolean): string | undefined {
  const { own, deck, unfinished } = station
  if (own?.screen === ScreenId.NameEntry || own?.kind === ScreenKind.Service) return unfinished
  if (isAtEditor) return undefined
  if (deck) return unfinished ?? "the replay to be closed"
  return staged?.machine === own && staged?.steps === own?.steps ? undefined : unfinished
}

/** The screen that names the ghosts follows the title screen. */
function skipToCast(machine: Machine): void {
  while (machine.screen !== ScreenId.Cast) machine.runFrame()
  for (let frame = 0; frame < CAST_FRAMES; frame++) machine.runFrame()
}

/** Returns whether it did, since the user may have picked another board meanwhile. */
async function restartWith(file: CartridgeFile, wanted: Preview): Promise<boolean> {
  const cartridge = await openCartridge({ ...file, bot: wanted.bot })
  if (station.cartridge.board.name !== file.board.name) return false
  await station.powerOn(cartridge)
  if (station.cartridge !== cartridge) return false
  if (wanted.bot) botPlays.value = true
  const machine = station.own!
  if (wanted.screen === ScreenId.Cast) skipToCast(machine)
  if (wanted.screen !== undefined) return true
  stageGame(machine, undefined, wanted.choices)
  staged = { machine, steps: machine.steps }
  return true
}

export function describeFaults(): string {
  const opening = hasGoodVersion()
    ? "Your changes will show once this is mended:"
    : "Your work is safe, and will show once this is mended:"
  return `${opening}\n${describeFault(faults.value[0])}`
}

function isRunning(file: CartridgeFile, bot?: SourceFile): boolean {
  return JSON.stringify({ ...file, bot }) === JSON.stringify(station.cartridge.file)
}

function pause(): Promise<void> {
  return new Promise((wake) => setTimeout(wake, QUIET_MILLISECONDS))
}

/** Returns the news, or nothing if a later change has taken this one's place. */
async function showChange(isLatest: () => boolean): Promise<string | undefined> {
  // Opening a zip or pressing Undo counts as an edit too, and the user may leave Make before it has been linked.
  const isAtEditor = preview !== undefined && !wasChangedElsewhere
  const wantedAtFirst = preview
  await Promise.all([checkFolder(), pause()])
  while (isLatest()) {
    if (faults.value.length) return describeFaults()
    const wanted: Preview = isAtEditor
      ? (preview ?? { ...wantedAtFirst, choices: undefined, bot: undefined })
      : { screen: ScreenId.Title }
    if (!waitsFor(isAtEditor)) {
      const file = await buildFor(boards.value.indexOf(station.cartridge.board.name))
      if (!isLatest()) break
      if (isRunning(file, wanted.bot) || (!waitsFor(isAtEditor) && (await restartWith(file, wanted))))
        return RUNNING
    }
    const obstacle = waitsFor(isAtEditor)
    if (obstacle) changeNews.value = `Your changes are waiting for ${obstacle}.`
    await pause()
  }
  return undefined
}

export function followEdits(): void {
  let latest = folder.value
  folder.subscribe(async (files) => {
    if (files === latest || isReadOnly.value) return
    if (versionsWithSameGame.has(files) && !faults.value.length) return
    latest = files
    const isLatest = (): boolean => latest === files
    changeNews.value = "Updating…"
    const news = await showChange(isLatest).catch(
      ({ message }: Error) => `Your changes are not running: ${message}`,
    )
    if (news && isLatest()) changeNews.value = news
  })
}

/** Starts the open editor's game now, with no change to wait for. */
export async function playPreview(): Promise<void> {
  await checkFolder()
  if (faults.value.length) throw new Error(describeFaults())
  if (waitsFor(true)) throw new Error(`First finish ${waitsFor(true)}.`)
  const file = await buildFor(boards.value.indexOf(station.cartridge.board.name))
  if (await restartWith(file, preview ?? {})) station.own!.pause(false)
}
