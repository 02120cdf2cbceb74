/** The power switch, and changing the machine to another board. */
import { signal } from "@preact/signals"
import { buildFor, checkFolder, isSitesOwn } from "../folder/checking"
import { folder } from "../folder/work"
import { Notice } from "../ui/notice"
import { boardToRun, chooseBoard } from "./board-choice"
import { PageFirmware, openFirmware } from "./open-firmware"
import { boards, live, simulator } from "./state"

export const powerNotice = new Notice()
/** The board that was picked last, until it is running or has been given up. */
export const pickedBoard = signal<{ name: string }>()

function mayCutShort(): boolean {
  return !simulator.unfinished || confirm(`This ends ${simulator.unfinished}. Go ahead?`)
}

/** The folder may change while a board compiles, and the newest version is the one to run. */
async function firmwareFor(name: string): Promise<PageFirmware> {
  const files = folder.value
  if (!isSitesOwn(files)) await checkFolder()
  const firmware = await openFirmware(await buildFor(boards.value.indexOf(name)))
  return files === folder.value ? firmware : firmwareFor(name)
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
  if (name === simulator.firmware.board.name) return true
  if (!mayEndGame()) return false
  const progress = (): string => `${simulator.unfinished} ${simulator.playerMachine?.gamesBegun}`
  const agreedTo = progress()
  powerNotice.say("Getting this board's firmware…")
  const firmware = await firmwareFor(name)
  if (!isLatest()) return false
  powerNotice.say("")
  if (progress() !== agreedTo && !mayEndGame()) return false
  await simulator.powerOn(firmware)
  return true
}

/** A board that is picked in Play becomes the choice once the machine runs it. */
export async function pickBoard(name: string): Promise<void> {
  const pick = (pickedBoard.value = { name })
  const isLatest = (): boolean => pickedBoard.value === pick
  await powerNotice.attempt(async () => {
    if ((await changeBoard(name, isLatest, mayCutShort)) && isLatest()) chooseBoard(name)
  })
  if (isLatest()) pickedBoard.value = undefined
}

/** The machine takes up a board that was chosen elsewhere, such as in Build, once no game would be lost. */
export function followBoardChoice(): void {
  const isIdle = (): boolean =>
    simulator.playerMachine !== undefined && !simulator.unfinished && !simulator.replayer
  const due = live(() => {
    const name = boardToRun.value
    return !pickedBoard.value && isIdle() && name !== simulator.firmware.board.name ? name : undefined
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
    if (!simulator.playerMachine) await simulator.powerOn()
    else if (mayCutShort()) simulator.powerOff()
  })
}
