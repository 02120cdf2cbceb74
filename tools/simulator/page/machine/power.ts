/** The power switch, and the choice of board. */
import { signal } from "@preact/signals"
import { buildFor } from "../folder/checking"
import { Notice } from "../ui/notice"
import { openCartridge } from "./cartridges"
import { boards, station } from "./state"

export const powerNotice = new Notice()
/** The board that was picked last, until it is running or has been given up. */
export const pickedBoard = signal<{ name: string }>()

function mayCutShort(): boolean {
  return !station.unfinished || confirm(`This ends ${station.unfinished}. Go ahead?`)
}

/** A board may take seconds to compile. Meanwhile the player may pick another, or begin a game. */
async function changeBoard(name: string, isLatest: () => boolean): Promise<void> {
  if (name === station.cartridge.board.name || !mayCutShort()) return
  const progress = (): string => `${station.unfinished} ${station.own?.gamesBegun}`
  const agreedTo = progress()
  powerNotice.say("Getting this board's firmware…")
  const cartridge = await openCartridge(await buildFor(boards.value.indexOf(name)))
  if (!isLatest()) return
  powerNotice.say("")
  if (progress() !== agreedTo && !mayCutShort()) return
  await station.powerOn(cartridge)
  history.replaceState(null, "", `?${new URLSearchParams({ board: name }).toString()}${location.hash}`)
}

export async function pickBoard(name: string): Promise<void> {
  const pick = (pickedBoard.value = { name })
  const isLatest = (): boolean => pickedBoard.value === pick
  await powerNotice.attempt(() => changeBoard(name, isLatest))
  if (isLatest()) pickedBoard.value = undefined
}

export function togglePower(): Promise<void> {
  return powerNotice.attempt(async () => {
    if (!station.own) await station.powerOn()
    else if (mayCutShort()) station.powerOff()
  })
}
