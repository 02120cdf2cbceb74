import { UserError } from "../errors"
import { Program } from "./compiler"
import { Recipe } from "./generate"
import { manifest } from "./manifest"

export interface Sizes {
  code: number
  image: number
  heap: number
}

export function staticSizes({ bytecode, functions }: Program): Omit<Sizes, "heap"> {
  return { code: Math.max(...functions.map((entry) => entry.end)), image: bytecode.length }
}

/**
 * The stock tools can deploy an image of up to 105,440 bytes, and Dotcade's own stays within that.
 * Its UF2 can fill the whole store, and the difference is the room for the user's own maze and tempers.
 */
export function limitsFor({ maze, tempers }: Partial<Recipe> = {}): Sizes {
  const { code, image, imageWithOwnFiles, heap } = manifest.limits
  return { code, image: maze || tempers ? imageWithOwnFiles : image, heap }
}

export function checkSizes(sizes: Partial<Sizes>, limits: Sizes): void {
  for (const [kind, size] of Object.entries(sizes) as [keyof Sizes, number][]) {
    const limit = limits[kind]
    if (size > limit)
      throw new UserError(
        `too large: the firmware's ${kind} is ${size} bytes, ${size - limit} over its limit of ${limit}`,
      )
  }
}
