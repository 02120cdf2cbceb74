/** The power switch, and changing the machine to another board. */
import { computed, signal } from "@preact/signals"
import { ScreenId } from "../../../../src/screens/screen"
import { latestBuild } from "../folder/checking"
import { Notice } from "../ui/notice"
import { boardToRun, chooseBoard } from "./board-choice"
import { takeLatched } from "./controls"
import { powerOff, powerOn } from "./remote"
import { firmware, report } from "./state"

export const powerNotice = new Notice()
/** The board that was picked last, until it is running or has been given up. */
export const pickedBoard = signal<{ name: string }>()

export function mayCutShort(): boolean {
  const { unfinished } = report.value
  return !unfinished || confirm(`This ends ${unfinished}. Go ahead?`)
}

/**
 * Returns whether the machine now runs that board. A board may take seconds to compile, and meanwhile the player
 * may pick another, or begin a game.
 */
async function changeBoard(
  name: string,
  isLatest: () => boolean,
  mayEndGame: () => boolean,
): Promise<boolean> {
  if (name === firmware.value!.board.name) return true
  if (!mayEndGame()) return false
  const progress = (): string => `${report.value.unfinished} ${report.value.own?.gamesBegun}`
  const agreedTo = progress()
  powerNotice.say("Getting this board's firmware…")
  const build = await latestBuild(name)
  if (!isLatest()) return false
  powerNotice.say("")
  if (progress() !== agreedTo && !mayEndGame()) return false
  return powerOn(build, { screen: ScreenId.Title })
}

/** A board that is picked in Play becomes the choice once the machine runs it, with a cabinet that suits it. */
export async function pickBoard(name: string): Promise<void> {
  const pick = (pickedBoard.value = { name })
  const isLatest = (): boolean => pickedBoard.value === pick
  const previous = firmware.value!.board
  await powerNotice.attempt(async () => {
    if (!(await changeBoard(name, isLatest, mayCutShort)) || !isLatest()) return
    chooseBoard(name)
    const { changeCabinetWithBoard } = await import("../build/choices")
    changeCabinetWithBoard(previous, firmware.value!.board)
  })
  if (isLatest()) pickedBoard.value = undefined
}

/** The machine takes up a board that was chosen elsewhere, such as in Build, once no game would be lost. */
export function followBoardChoice(): void {
  const isIdle = (): boolean =>
    report.value.own !== undefined && !report.value.unfinished && !report.value.replay
  const due = computed(() => {
    const name = boardToRun.value
    return !pickedBoard.value && isIdle() && name !== firmware.value!.board.name ? name : undefined
  })
  due.subscribe(async (name) => {
    if (!name) return
    const isLatest = (): boolean => due.value === name
    await powerNotice.attempt(() => changeBoard(name, isLatest, isIdle))
    if (!isLatest() && !pickedBoard.value && !due.value) powerNotice.say("")
  })
}

export function togglePower(): Promise<void> {
  return powerNotice.attempt(async () => {
    if (!report.value.own) await powerOn(firmware.value!, { screen: ScreenId.Title, held: takeLatched() })
    else if (mayCutShort()) await powerOff()
  })
}
