/** The page has two sticks, but outside versus either of them should work the machine. */
import { SECOND_STICK_SHIFT } from "../../src/input/switches"
import { PlayedBy } from "../../src/screens/play/game-options"
import { ScreenId, ScreenKind } from "../../src/screens/screen"
import { hasSecondStick } from "../content/boards/pins"
import type { Board } from "../content/boards/read"
import type { Machine } from "../machine/machine"

/** Moves the second stick's contacts to the first stick's. */
export function asOneStick(contacts: number): number {
  return (contacts & ((1 << SECOND_STICK_SHIFT) - 1)) | (contacts >> SECOND_STICK_SHIFT)
}

type Game = Pick<Machine, "kind" | "options" | "playedBy">

/** Whether two people may be steering. That includes a versus game that has been taken over. */
export function isTwoPlayerVersus({ kind, options, playedBy }: Game): boolean {
  return kind === ScreenKind.Game && Boolean(options.versus) && playedBy !== PlayedBy.Bot
}

/** Returns the contacts that a machine gets from the page's two sticks. */
export function contactsFor(machine: Machine | undefined, board: Board, contacts: number): number {
  const testsBoth = machine?.screen === ScreenId.SwitchTest && hasSecondStick(board)
  return testsBoth || (machine && isTwoPlayerVersus(machine)) ? contacts : asOneStick(contacts)
}

export function isGhostAgainstBot({ kind, options, playedBy }: Game): boolean {
  return kind === ScreenKind.Game && Boolean(options.versus) && playedBy === PlayedBy.Bot
}
