import { UserError } from "../support/errors"
import { Program } from "./compiler"
import { manifest } from "../content/manifest"

export interface Sizes {
  code: number
  image: number
  heap: number
}

export function staticSizes({ bytecode, functions }: Program): Omit<Sizes, "heap"> {
  return { code: Math.max(...functions.map((entry) => entry.end)), image: bytecode.length }
}

export function checkSizes(sizes: Partial<Sizes>): void {
  for (const [kind, size] of Object.entries(sizes) as [keyof Sizes, number][]) {
    const limit = manifest.limits[kind]
    if (size > limit)
      throw new UserError(
        `too large: the firmware's ${kind} is ${size} bytes, ${size - limit} over its limit of ${limit}`,
      )
  }
}
