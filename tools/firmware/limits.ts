import { UserError } from "../support/errors"
import type { Program } from "./compiler"
import { mazesOf, Recipe } from "./recipe"
import { manifest } from "../content/manifest"

export interface Sizes {
  code: number
  image: number
  heap: number
}

export function staticSizes({ bytecode, functions }: Program): Omit<Sizes, "heap"> {
  return { code: Math.max(...functions.map((entry) => entry.end)), image: bytecode.length }
}

/** What src/platform/heap.ts takes out of its holes. */
const HEAP_PER_JUNCTION = 12

/** A board needs the rest of its heap to start: for its pins, the holes, and the cracks between things. */
export function limitsOf(recipe: Recipe): Sizes {
  const junctions = Math.max(...mazesOf(recipe).map(({ graph }) => graph.junctions))
  return { ...manifest.limits, heap: manifest.limits.heap + HEAP_PER_JUNCTION * junctions }
}

export function checkSizes(sizes: Partial<Sizes>, limits: Sizes = manifest.limits): void {
  for (const [kind, size] of Object.entries(sizes) as [keyof Sizes, number][]) {
    const limit = limits[kind]
    if (size > limit)
      throw new UserError(
        `too large: the firmware's ${kind} is ${size} bytes, ${size - limit} over its limit of ${limit}`,
      )
  }
}
