/** The state of the game's random number generator. @record */
export const dice = { state: 1 }

export function seedRandom(seed: number): void {
  // Xorshift must not start from zero, and neighbouring seeds should not start alike.
  dice.state = Math.imul(seed + 1, 0x2c1b3c6d) | 1
}

/** Returns a number from 0 to 1023, using xorshift32. */
export function nextRandom(): number {
  dice.state ^= dice.state << 13
  dice.state ^= dice.state >>> 17
  dice.state ^= dice.state << 5
  return dice.state >>> 22
}
