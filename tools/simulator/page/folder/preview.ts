/** Shows each edit in the running machine, on the screen that the open editor asks for. */
import { signal } from "@preact/signals"
import { useLayoutEffect } from "preact/hooks"
import { ScreenId, ScreenKind, SECONDS } from "../../../../src/screens/screen"
import type { SourceFile } from "../../../content/brains/script"
import type { GameChoices } from "../../../content/choices"
import { Machine } from "../../../machine/machine"
import { stageGame } from "../../../machine/staging"
import { describeFault } from "../../../support/errors"
import { FirmwareFile } from "../../firmware-file"
import { openFirmware } from "../machine/open-firmware"
import { boards, botPlays, simulator } from "../machine/state"
import { buildFor, checkFolder, faults, hasGoodVersion } from "./checking"
import { folder, isReadOnly, versionsWithSameGame, wasChangedElsewhere } from "./work"

/** The machine restarts only once editing has paused for this long. */
const QUIET_MILLISECONDS = 150
export const RUNNING = "Your changes are running."
/** The ghosts are introduced one by one, over this many frames. */
const CAST_FRAMES = 4 * SECONDS

/** What to show after an edit: `screen` if it is set, or else a paused game in which `choices` override the defaults. */
export interface Preview {
  screen?: ScreenId.Title | ScreenId.Cast
  choices?: Partial<GameChoices>
  bot?: SourceFile
}

/** Whether the user's latest change is in the machine, and if not, why. */
export const changeStatus = signal("")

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
  const { playerMachine, replayer, unfinished } = simulator
  if (playerMachine?.screen === ScreenId.NameEntry || playerMachine?.kind === ScreenKind.Service)
    return unfinished
  if (isAtEditor) return undefined
  if (replayer) return unfinished ?? "the replay to be closed"
  return staged?.machine === playerMachine && staged?.steps === playerMachine?.steps ? undefined : unfinished
}

/** The screen that names the ghosts follows the title screen. */
function skipToCast(machine: Machine): void {
  while (machine.screen !== ScreenId.Cast) machine.runFrame()
  for (let frame = 0; frame < CAST_FRAMES; frame++) machine.runFrame()
}

/** Restarts the machine with this build. Returns false if the user changed boards meanwhile. */
async function restartWith(file: FirmwareFile, wanted: Preview): Promise<boolean> {
  const firmware = await openFirmware({ ...file, bot: wanted.bot })
  if (simulator.firmware.board.name !== file.board.name) return false
  await simulator.powerOn(firmware)
  if (simulator.firmware !== firmware) return false
  if (wanted.bot) botPlays.value = true
  const machine = simulator.playerMachine!
  if (wanted.screen === ScreenId.Cast) skipToCast(machine)
  if (wanted.screen !== undefined) return true
  stageGame(machine, undefined, wanted.choices)
  staged = { machine, steps: machine.steps }
  return true
}

export function describeFaults(): string {
  const opening = hasGoodVersion()
    ? "Your changes will show once you fix this:"
    : "Your work is safe, and will show once you fix this:"
  return `${opening}\n${describeFault(faults.value[0])}`
}

function isRunning(file: FirmwareFile, bot?: SourceFile): boolean {
  return JSON.stringify({ ...file, bot }) === JSON.stringify(simulator.firmware.file)
}

function pause(): Promise<void> {
  return new Promise((wake) => setTimeout(wake, QUIET_MILLISECONDS))
}

/** Returns the status to show, or nothing if a later change has taken this one's place. */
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
      const file = await buildFor(boards.value.indexOf(simulator.firmware.board.name))
      if (!isLatest()) break
      if (isRunning(file, wanted.bot) || (!waitsFor(isAtEditor) && (await restartWith(file, wanted))))
        return RUNNING
    }
    const obstacle = waitsFor(isAtEditor)
    if (obstacle) changeStatus.value = `Your changes are waiting for ${obstacle}.`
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
    changeStatus.value = "Updating…"
    const status = await showChange(isLatest).catch(
      ({ message }: Error) => `Your changes are not running: ${message}`,
    )
    if (status && isLatest()) changeStatus.value = status
  })
}

/** Starts the open editor's game now, with no change to wait for. */
export async function playPreview(): Promise<void> {
  await checkFolder()
  if (faults.value.length) throw new Error(describeFaults())
  if (waitsFor(true)) throw new Error(`First finish ${waitsFor(true)}.`)
  const file = await buildFor(boards.value.indexOf(simulator.firmware.board.name))
  if (await restartWith(file, preview ?? {})) simulator.playerMachine!.pause(false)
}
