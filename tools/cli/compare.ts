import { loadBrains } from "../content/brains/library"
import { builtInMazeNames, loadMaze } from "../content/maze/library"
import { Bot } from "../lab/bot"
import { compare } from "../lab/comparison/report"
import { FarSightedBot } from "../lab/far-sighted-bot"
import { inFolder, writeOwnFiles } from "./own-files"
import { showProgress } from "./progress"

interface CompareOptions {
  games: number
  seed: number
  maze?: string
  brain?: string[]
  bot: "plain" | "far-sighted"
  out: string
}

export async function compareBrains({ games, seed, maze, brain, bot, out }: CompareOptions): Promise<void> {
  await loadBrains(brain)
  const { report, files } = compare({
    mazes: (maze ? [maze] : builtInMazeNames()).map(loadMaze),
    seeds: Array.from({ length: games }, (_, index) => seed + index),
    Player: bot === "plain" ? Bot : FarSightedBot,
    onProgress: showProgress,
  })
  showProgress("")
  console.log(report)
  writeOwnFiles(inFolder(out, files))
  console.log(`\nWrote ${Object.keys(files).join(", ")} in ${out}.`)
}
