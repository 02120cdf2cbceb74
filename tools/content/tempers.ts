import { readText } from "../support/files"
import { BUILT_IN_TEMPERS, NamedTemper, parseTempers } from "./temper-file"

/** The tempers of a file, or else the built-in ones. */
export function loadTempers(path?: string): NamedTemper[] {
  return path === undefined ? BUILT_IN_TEMPERS : parseTempers(readText(path), path)
}
