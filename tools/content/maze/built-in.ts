/** The mazes that come with Dotcade. */
import { assetNames, assetText } from "../assets"
import { CompiledMaze, compileMaze } from "./compile"
import { parseMaze } from "./parse"

export const DEFAULT_MAZE = "arcade"
/** A maze's index decides its colour, so any new built-in maze must come after these. */
const FIRST_MAZES = [DEFAULT_MAZE, "lattice", "orchard", "seedling"]

export function builtInMazeNames(): string[] {
  const names = assetNames("assets/mazes", ".txt").map((file) => file.replace(/\.txt$/, ""))
  return [...new Set([...FIRST_MAZES, ...names])]
}

const builtInMazes = new Map<string, CompiledMaze>()

/** Each maze is compiled once and then shared, so callers must not change it. */
export function builtInMaze(name: string): CompiledMaze {
  if (!builtInMazes.has(name))
    builtInMazes.set(name, compileMaze(name, parseMaze(assetText(`assets/mazes/${name}.txt`), name)))
  return builtInMazes.get(name)!
}
