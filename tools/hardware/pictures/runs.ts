import { Bitmap, CLEAR } from "../../support/bitmap"

/** Pixels of one colour that lie side by side in a row. */
export interface Run {
  letter: string
  x: number
  y: number
  length: number
}

/** Returns all of a picture's runs, from the top left. Clear pixels are in none. */
export function runsOf(bitmap: Bitmap): Run[] {
  const runs: Run[] = []
  for (const [index, letter] of bitmap.letters().entries()) {
    const [x, y, last] = [index % bitmap.width, Math.floor(index / bitmap.width), runs.at(-1)]
    if (last?.letter === letter && last.y === y && last.x + last.length === x) last.length++
    else if (letter !== CLEAR) runs.push({ letter, x, y, length: 1 })
  }
  return runs
}
