/** The Power button and the choice of board. */
import { fetchCartridge, PageStation } from "./cartridges"
import { action, button, element, say } from "./dom"

const picker = element<HTMLSelectElement>("board")
let picks = 0

function mayCutShort({ unfinished }: PageStation): boolean {
  return !unfinished || confirm(`This ends ${unfinished}. Go ahead?`)
}

/** A board may take seconds to compile. Meanwhile the player may pick another, or begin a game. */
async function changeBoard(station: PageStation, isLatest: () => boolean): Promise<void> {
  if (picker.value === station.cartridge.board.name || !mayCutShort(station)) return
  const progress = (): string => `${station.unfinished} ${station.own?.gamesBegun}`
  const agreedTo = progress()
  say("Compiling the firmware…")
  const cartridge = await fetchCartridge(picker.selectedIndex)
  if (!isLatest()) return
  say("")
  if (progress() !== agreedTo && !mayCutShort(station)) return
  await station.powerOn(cartridge)
  history.replaceState(
    null,
    "",
    `?${new URLSearchParams({ board: station.cartridge.board.name }).toString()}`,
  )
}

export function connectPower(station: PageStation): void {
  picker.onchange = action(async () => {
    const pick = ++picks
    try {
      await changeBoard(station, () => pick === picks)
    } finally {
      if (pick === picks) picker.value = station.cartridge.board.name
    }
  })
  button("power").onclick = action(async () => {
    if (!station.own) await station.powerOn()
    else if (mayCutShort(station)) station.powerOff()
  })
}
