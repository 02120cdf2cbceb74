let state = 1

export function seedRandom(seed: number): void {
  // Xorshift must not start from zero, and neighbouring seeds should not start alike.
  state = Math.imul(seed + 1, 0x2c1b3c6d) | 1
}

/** A number from 0 to 1023, by xorshift32. */
export function nextRandom(): number {
  state ^= state << 13
  state ^= state >>> 17
  state ^= state << 5
  return state >>> 22
}
