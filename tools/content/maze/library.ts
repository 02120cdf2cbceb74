/** Loads the mazes that a command is given, which are names of built-in ones or paths of the user's files. */
import { existsSync } from "node:fs"
import { quoted, UserError } from "../../support/errors"
import { readText } from "../../support/files"
import { checkNamesDiffer, nameFromFile } from "../../support/names"
import { builtInMaze, builtInMazeNames } from "./built-in"
import { CompiledMaze, compileMaze } from "./compile"
import { parseMaze } from "./parse"

export function mazeFromFile(path: string): CompiledMaze {
  return compileMaze(nameFromFile(path, builtInMazeNames()), parseMaze(readText(path), path))
}

export function loadMaze(nameOrPath: string): CompiledMaze {
  const names = builtInMazeNames()
  if (names.includes(nameOrPath)) return builtInMaze(nameOrPath)
  if (existsSync(nameOrPath)) return mazeFromFile(nameOrPath)
  throw new UserError(`no maze ${quoted(nameOrPath)}: give --maze a file, or one of ${names.join(", ")}`)
}

/** Saved games and the menu identify a maze by its name, so this refuses two mazes with the same name. */
export function loadMazes(namesOrPaths: string[]): CompiledMaze[] {
  const given = [...new Set(namesOrPaths)]
  const mazes = given.map(loadMaze)
  checkNamesDiffer(given, mazes)
  return mazes
}
