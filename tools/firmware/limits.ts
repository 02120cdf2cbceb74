/** The limits on a firmware's code, image and heap. */
import { holeShrinkage, LARGE_HOLES } from "../../src/platform/heap-holes"
import { UserError } from "../support/errors"
import type { Program } from "./program"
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

/**
 * The heap's limit is well under its 64 KB, because a board needs the rest in order to start: for its pins,
 * for the holes that src/platform/heap.ts sets aside, and for gaps between objects. Those holes shrink for a
 * larger maze, which raises the limit.
 */
export function limitsOf(recipe: Recipe): Sizes {
  const junctions = Math.max(...mazesOf(recipe).map(({ graph }) => graph.junctions))
  return { ...manifest.limits, heap: manifest.limits.heap + LARGE_HOLES * holeShrinkage(junctions) }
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
