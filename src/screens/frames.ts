/** Frames since power-on, modulo 65,536. The moment at which a player presses START is a game's seed. */
export let frameCount = 0

export function countFrame(): void {
  frameCount = (frameCount + 1) & 0xffff
}
