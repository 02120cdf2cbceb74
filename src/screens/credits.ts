import { playEffect } from "../audio/player"
import { Tune } from "../generated/tunes"
import { Setting } from "../storage/setting"
import { COIN_VALUES, FREE_PLAY, settings } from "../storage/settings"

const MOST_HALF_CREDITS = 198

export let halfCredits = 0

export function isFreePlay(): boolean {
  return settings[Setting.Coins] === FREE_PLAY
}

export function insertCoin(): void {
  halfCredits = Math.min(halfCredits + COIN_VALUES[settings[Setting.Coins]], MOST_HALF_CREDITS)
  playEffect(Tune.Coin)
}

export function restoreCredits(halves: number): void {
  halfCredits = halves
}

/** A credit for each player. Returns whether there were enough. */
export function payFor(players: number): boolean {
  if (isFreePlay()) return true
  if (halfCredits < 2 * players) return false
  halfCredits -= 2 * players
  return true
}

export function creditLine(): string {
  return isFreePlay() ? "FREE PLAY" : "CREDITS " + (halfCredits >> 1) + (halfCredits & 1 ? " 1/2" : "")
}
