/** The state of the game's random number generator. @record */
export const rng = { state: 1 }

export function seedRandom(seed: number): void {
  // Xorshift must not start from zero, and neighbouring seeds should not start alike.
  rng.state = Math.imul(seed + 1, 0x2c1b3c6d) | 1
}

/** Returns a number from 0 to 1023, using xorshift32. */
export function nextRandom(): number {
  rng.state ^= rng.state << 13
  rng.state ^= rng.state >>> 17
  rng.state ^= rng.state << 5
  return rng.state >>> 22
}
