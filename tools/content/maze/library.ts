/** The mazes that come with Dotcade, and the user's own. */
import { basename } from "node:path"
import { existsSync } from "node:fs"
import { quoted, UserError } from "../../support/errors"
import { projectFiles, projectPath, readText } from "../../support/files"
import { checkNamesDiffer, nameFromFile } from "../../support/names"
import { parseMaze } from "./parse"
import { CompiledMaze, compileMaze } from "./compile"

export const DEFAULT_MAZE = "arcade"
/** A maze's place gives it its colour, so any others come after these. */
const FIRST_MAZES = [DEFAULT_MAZE, "lattice", "orchard", "seedling"]

export function builtInMazeNames(): string[] {
  const names = projectFiles("assets/mazes", ".txt").map((file) => basename(file, ".txt"))
  return [...new Set([...FIRST_MAZES, ...names])]
}

export function builtInMaze(name: string): CompiledMaze {
  return compileMaze(name, parseMaze(readText(projectPath("assets/mazes", `${name}.txt`)), name))
}

export function mazeFromFile(path: string): CompiledMaze {
  return compileMaze(nameFromFile(path, builtInMazeNames()), parseMaze(readText(path), path))
}

export function loadMaze(nameOrPath: string): CompiledMaze {
  const names = builtInMazeNames()
  if (names.includes(nameOrPath)) return builtInMaze(nameOrPath)
  if (existsSync(nameOrPath)) return mazeFromFile(nameOrPath)
  throw new UserError(`no maze ${quoted(nameOrPath)}: give --maze a file, or one of ${names.join(", ")}`)
}

/** Saved games and the menu know a maze by its name, so no two may share one. */
export function loadMazes(namesOrPaths: string[]): CompiledMaze[] {
  const given = [...new Set(namesOrPaths)]
  const mazes = given.map(loadMaze)
  checkNamesDiffer(given, mazes)
  return mazes
}
