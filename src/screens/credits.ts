/** Coins and credits. Credit is counted in halves, because one setting asks for two coins a game. */
import { HAS_COIN } from "../generated/board"
import { pressed, Switch } from "../input/switches"
import { FREE_PLAY, Setting } from "../storage/setting"
import { COIN_VALUES, settings } from "../storage/settings"

export let halfCredits = 0

export function isFreePlay(): boolean {
  return !HAS_COIN || settings[Setting.Coins] === FREE_PLAY
}

/**
 * In free play the COIN button is spare, so it goes back in menus and steps a paused game. Otherwise the
 * stick does both.
 */
export function coinIsSpare(): boolean {
  return HAS_COIN && isFreePlay()
}

export function backIsPressed(): boolean {
  return (pressed & Switch.Coin) !== 0 && coinIsSpare()
}

export function insertCoin(): void {
  halfCredits += COIN_VALUES[settings[Setting.Coins]]
}

export function restoreCredits(halves: number): void {
  halfCredits = halves
}

/** A game costs one credit for each player. */
export function canPayFor(players: number): boolean {
  return isFreePlay() || halfCredits >= 2 * players
}

export function payFor(players: number): void {
  if (!isFreePlay()) halfCredits -= 2 * players
}

export function creditLine(): string {
  return isFreePlay() ? "FREE PLAY" : "CREDITS " + (halfCredits >> 1) + (halfCredits & 1 ? " 1/2" : "")
}
