import { compare } from "../lab/comparison/report"
import { builtInMazeNames, loadMaze } from "../content/maze/library"
import { inFolder, writeOwnFiles } from "./own-files"
import { showProgress } from "./progress"

export function compareBrains(options: { games: number; seed: number; maze?: string; out: string }): void {
  const mazes = (options.maze ? [options.maze] : builtInMazeNames()).map(loadMaze)
  const { report, pictures } = compare(mazes, options.games, options.seed, showProgress)
  showProgress("")
  console.log(report)
  writeOwnFiles(inFolder(options.out, pictures))
  console.log(`\nDrew ${Object.keys(pictures).join(" and ")} in ${options.out}.`)
}
