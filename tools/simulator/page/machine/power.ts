/** The power switch, and changing the machine to another board. */
import { signal } from "@preact/signals"
import { buildFor, checkFolder, isSitesOwn } from "../folder/checking"
import { folder } from "../folder/work"
import { Notice } from "../ui/notice"
import { boardToRun, chooseBoard } from "./board-choice"
import { BoardCartridge, openCartridge } from "./cartridges"
import { boards, live, station } from "./state"

export const powerNotice = new Notice()
/** The board that was picked last, until it is running or has been given up. */
export const pickedBoard = signal<{ name: string }>()

function mayCutShort(): boolean {
  return !station.unfinished || confirm(`This ends ${station.unfinished}. Go ahead?`)
}

/** The folder may change while a board compiles, and the newest version is the one to run. */
async function cartridgeFor(name: string): Promise<BoardCartridge> {
  const files = folder.value
  if (!isSitesOwn(files)) await checkFolder()
  const cartridge = await openCartridge(await buildFor(boards.value.indexOf(name)))
  return files === folder.value ? cartridge : cartridgeFor(name)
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
  if (name === station.cartridge.board.name) return true
  if (!mayEndGame()) return false
  const progress = (): string => `${station.unfinished} ${station.own?.gamesBegun}`
  const agreedTo = progress()
  powerNotice.say("Getting this board's firmware…")
  const cartridge = await cartridgeFor(name)
  if (!isLatest()) return false
  powerNotice.say("")
  if (progress() !== agreedTo && !mayEndGame()) return false
  await station.powerOn(cartridge)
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
  const isIdle = (): boolean => station.own !== undefined && !station.unfinished && !station.deck
  const due = live(() => {
    const name = boardToRun.value
    return !pickedBoard.value && isIdle() && name !== station.cartridge.board.name ? name : undefined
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
    if (!station.own) await station.powerOn()
    else if (mayCutShort()) station.powerOff()
  })
}
