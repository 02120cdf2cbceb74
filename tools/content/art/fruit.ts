import { fruitOf } from "../../../src/engine/levels"
import { FRUIT_NAMES } from "./sprites"

/** Takes one of FRUIT_NAMES. */
export function firstLevelWith(fruit: string): number {
  let level = 1
  while (FRUIT_NAMES[fruitOf(level)] !== fruit) level++
  return level
}
