/** The mazes that come with Dotcade, and the user's own. */
import { basename, extname } from "node:path"
import { existsSync } from "node:fs"
import { quoted, UserError } from "../errors"
import { projectFiles, projectPath, readText } from "../files"
import { parseMaze } from "./parse"
import { CompiledMaze, compileMaze } from "./tables"

export const DEFAULT_MAZE = "arcade"
const LONGEST_NAME = 12

export function builtInMazeNames(): string[] {
  const names = projectFiles("assets/mazes", ".txt").map((file) => basename(file, ".txt"))
  return [DEFAULT_MAZE, ...names.filter((name) => name !== DEFAULT_MAZE)]
}

export function builtInMaze(name: string): CompiledMaze {
  return compileMaze(name, parseMaze(readText(projectPath("assets/mazes", `${name}.txt`)), name))
}

/** Its name in the menu and in replays comes from the file's, and is never that of a built-in maze. */
export function mazeFromFile(path: string): CompiledMaze {
  const stem =
    basename(path, extname(path))
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^-|-$/g, "") || "custom"
  const name = (builtInMazeNames().includes(stem) ? `my-${stem}` : stem).slice(0, LONGEST_NAME)
  return compileMaze(name, parseMaze(readText(path), path))
}

export function loadMaze(nameOrPath: string): CompiledMaze {
  const names = builtInMazeNames()
  if (names.includes(nameOrPath)) return builtInMaze(nameOrPath)
  if (existsSync(nameOrPath)) return mazeFromFile(nameOrPath)
  throw new UserError(`no maze ${quoted(nameOrPath)}: give --maze a file, or one of ${names.join(", ")}`)
}
