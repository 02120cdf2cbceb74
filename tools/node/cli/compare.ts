import { existsSync } from "node:fs"
import { join, resolve } from "node:path"
import { Contest, runContest } from "../../comparison/contest"
import { Entrant, entrantsOf } from "../../comparison/entrants"
import { BUILT_IN_BOTS } from "../../comparison/referee"
import { reportOn } from "../../comparison/report"
import { compareSearches } from "../../comparison/searches"
import { seedsOf } from "../../comparison/seeds"
import { BUILT_IN_BRAINS } from "../../content/built-in-brains"
import type { SourceFile } from "../../content/text-file"
import { mazesOf } from "../../firmware/recipe"
import { quoted, UserError } from "../../support/errors"
import { indexOfName, nameMeant } from "../../support/names"
import { submissionsOnDisk } from "../comparison/on-disk"
import { ResultsFolder } from "../comparison/results-folder"
import { inTerminal } from "./contest-progress"
import { loadArcade } from "./load-arcade"

const resultsIn = (out: string): ResultsFolder => new ResultsFolder(out, "explored.svg")

interface CompareOptions {
  level: number
  temper?: string
  tempers?: string
  from?: string
  games: number
  seed: number
  maze?: string
  brain?: string[]
  ghosts?: string[]
  bot?: string[]
  threads?: number
  out: string
}

/** `ofFolder` are the files of a `--from` folder, which have been read already. */
async function entrantsIn(
  paths: string[],
  ofFolder: SourceFile[],
  builtIn: string[],
  out: string,
): Promise<Entrant[]> {
  const given = await submissionsOnDisk(paths, [...resultsIn(out).paths, ...ofFolder.map(({ path }) => path)])
  return entrantsOf(
    [...given, ...ofFolder.map(({ path, text }) => ({ path, text, depth: 1 }))],
    builtIn,
    resolve,
  )
}

async function brainsOf(
  { brain = [], ghosts = ["all"], out }: CompareOptions,
  ofFolder: SourceFile[],
): Promise<Entrant[]> {
  const names = ghosts
    .flatMap((list) => list.toLowerCase().split(","))
    .map((name) => name.trim())
    .filter(Boolean)
  for (const name of names) indexOfName("built-in brain", name, [...BUILT_IN_BRAINS, "all", "none"])
  const builtIn = BUILT_IN_BRAINS.filter((name) => names.includes(name) || names.includes("all"))
  const brains = [
    ...builtIn.map((name) => ({ name })),
    ...(await entrantsIn(brain, ofFolder, BUILT_IN_BRAINS, out)),
  ]
  if (!brains.length)
    throw new UserError("there is no brain to play against; give --brain, or name one with --ghosts")
  return brains
}

async function botsOf({ bot = ["plain"], out }: CompareOptions, ofFolder: SourceFile[]): Promise<Entrant[]> {
  const names = Object.keys(BUILT_IN_BOTS)
  const paths = bot.filter((given) => !names.includes(given))
  const missing = paths.find((path) => !existsSync(path))
  if (missing !== undefined)
    throw new UserError(`no bot ${quoted(missing)}: give a file, a folder, or one of ${names.join(", ")}`)
  return [
    ...names.filter((name) => bot.includes(name)).map((name) => ({ name })),
    ...(await entrantsIn(paths, ofFolder, names, out)),
  ]
}

export async function compare(options: CompareOptions): Promise<void> {
  const { from, maze, tempers, games, seed, level, out, threads } = options
  // A class is not added to the folder, because one student's fault must not stop the others.
  const arcade = await loadArcade({ from, tempers, maze: maze === undefined ? [] : [maze] })
  const mazes = mazesOf(arcade).filter(({ name }) => maze === undefined || name === arcade.firstGame.maze)
  const temperNames = arcade.tempers.map(({ name }) => name)
  const temper = nameMeant(options.temper ?? arcade.firstGame.temper, temperNames)
  indexOfName("temper", temper, temperNames)
  const contest: Contest = {
    entrants: {
      brain: await brainsOf(options, arcade.brainFiles),
      bot: await botsOf(options, options.bot ? [] : arcade.botFiles),
    },
    mazes,
    seeds: seedsOf({ seed, games }),
    settings: { level, temper, tempers: arcade.tempers, mazeFiles: arcade.mazeFiles },
    playOptions: { from, maze: arcade.given.sources.find((path) => path === maze), tempers },
  }
  resultsIn(out).check()

  const results = await runContest(contest, inTerminal(threads))
  const { text, files } = reportOn(contest, results)
  console.log(text)
  if (contest.entrants.brain.some(({ name }) => name === "dijkstra" || name === "astar")) {
    const searches = compareSearches(mazes[0], seed)
    console.log(`\n${searches.report}`)
    files["explored.svg"] = searches.picture
  }

  resultsIn(out).write(files)
  console.log(`\nThe report is ${join(out, "report.html")}.`)
}
