import envPaths from "env-paths"
import { join } from "node:path"

export function cachePath(...parts: string[]): string {
  return join(process.env.DOTCADE_CACHE ?? envPaths("dotcade", { suffix: "" }).cache, ...parts)
}
