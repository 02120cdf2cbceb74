import { join } from "node:path"
import { compare } from "../lab/comparison/report"
import { writeFile } from "../support/files"
import { builtInMazeNames, loadMaze } from "../content/maze/library"
import { showProgress } from "./progress"

export function compareBrains(options: { games: number; seed: number; maze?: string; out: string }): void {
  const mazes = (options.maze ? [options.maze] : builtInMazeNames()).map(loadMaze)
  const { report, pictures } = compare(mazes, options.games, options.seed, showProgress)
  showProgress("")
  console.log(report)
  for (const [name, picture] of Object.entries(pictures)) writeFile(join(options.out, name), picture)
  console.log(`\nDrew ${Object.keys(pictures).join(" and ")} in ${options.out}.`)
}
