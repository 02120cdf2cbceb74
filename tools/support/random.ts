import { uniformInt } from "pure-rand/distribution/uniformInt"
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus"

/** Returns a function like Math.random, which gives the same numbers for the same seed. */
export function seededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(Math.imul(seed + 1, 0x9e3779b1))
  generator.jump()
  return () => uniformInt(generator, 0, 0xffffff) / 0x1000000
}

/** Returns a function that picks one item of a list, using these random numbers. */
export function pickerFrom(random: () => number): <Item>(items: Item[]) => Item {
  return (items) => items[Math.floor(random() * items.length)]
}
