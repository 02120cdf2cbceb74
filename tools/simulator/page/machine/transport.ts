/** Pausing and stepping, for the buttons and the keys alike. */
import { ScreenId } from "../../../../src/screens/screen"
import { isTyping } from "./controls"
import { station } from "./state"

export function canPause(): boolean {
  return station.shown?.screen === ScreenId.Play
}

export function togglePause(): void {
  if (canPause()) station.shown!.pause(!station.shown!.paused)
}

export function stepForward(): void {
  if (canPause()) station.shown!.ask({ kind: "step" })
}

export function stepBack(): void {
  if (!station.isReplaying) return
  const deck = station.deck!
  deck.seek(deck.machine.steps - 1)
  deck.machine.pause()
}

export function connectShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return
    if (event.code === "KeyP" && !event.repeat) togglePause()
    if (event.code === "Period") stepForward()
    if (event.code === "Comma") stepBack()
  })
}
