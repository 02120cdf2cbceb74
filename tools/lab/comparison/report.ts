import { stringify } from "csv-stringify/sync"
import { BrainFailure } from "../../content/brains/faults"
import { brainNames } from "../../content/brains/library"
import { setupFor } from "../../content/game-setup"
import { CompiledMaze } from "../../content/maze/compile"
import { generateLargeGrid } from "../../content/maze/generator"
import { junctionGraph } from "../../content/maze/graph"
import { table } from "../../support/text-table"
import { Bot } from "../bot"
import { Outcome, playGame, Spread, spreadOf } from "./games"
import { compareSearches } from "./searches"
import { survivalChart } from "./survival-chart"

export interface Contest {
  mazes: CompiledMaze[]
  seeds: number[]
  Player: typeof Bot
  onProgress: (text: string) => void
}

export interface Comparison {
  report: string
  /** By name. */
  files: Record<string, string>
}

/** One brain in one maze. It ends at the brain's first failure. */
interface Match {
  brain: string
  maze: string
  games: Outcome[]
  failure?: { seed: number; message: string }
}

function playMatch(brain: string, maze: CompiledMaze, { seeds, Player, onProgress }: Contest): Match {
  const match: Match = { brain, maze: maze.name, games: [] }
  const setup = setupFor({ ghosts: brain }, maze)
  for (const seed of seeds) {
    onProgress(`${brain} in ${maze.name}, seed ${seed}`)
    try {
      match.games.push(playGame(setup, seed, Player))
    } catch (error) {
      if (!(error instanceof BrainFailure)) throw error
      return { ...match, games: [], failure: { seed, message: error.message } }
    }
  }
  return match
}

function survivalOf({ games, failure }: Match): Spread | undefined {
  return failure ? undefined : spreadOf(games.map(({ seconds }) => seconds))
}

function rowOf(match: Match): (string | number)[] {
  const { brain, maze, games } = match
  const survival = survivalOf(match)
  if (!survival) return [`${maze}, ${brain}`, "failed", "-", "-", "-", "-"]
  const total = (key: "searches" | "expansions"): number => games.reduce((sum, game) => sum + game[key], 0)
  return [
    `${maze}, ${brain}`,
    survival.median.toFixed(0),
    `${survival.lower.toFixed(0)} to ${survival.upper.toFixed(0)}`,
    spreadOf(games.map(({ score }) => score)).median,
    `${Math.round((100 * games.filter((game) => game.levelsCleared).length) / games.length)}%`,
    total("searches") ? (total("expansions") / total("searches")).toFixed(1) : "-",
  ]
}

function csvOf(matches: Match[]): string {
  const columns = [
    "maze",
    "brain",
    "seed",
    "seconds",
    "score",
    "levelsCleared",
    "searches",
    "expansions",
    "failure",
  ]
  const records = matches.flatMap(({ maze, brain, games, failure }): object[] =>
    failure
      ? [{ maze, brain, seed: failure.seed, failure: failure.message }]
      : games.map((game) => ({ maze, brain, ...game, seconds: game.seconds.toFixed(2) })),
  )
  return stringify(records, { header: true, columns, escape_formulas: true })
}

function teamAgainstAStar(matches: Match[]): string {
  const [team, astar] = ["team", "astar"].map((name) => matches.filter(({ brain }) => brain === name))
  const cuts = team.map(
    (match, index) =>
      `${Math.round(100 * (1 - survivalOf(match)!.median / survivalOf(astar[index])!.median))}% in ${match.maze}`,
  )
  return `Against astar, team cuts survival by ${cuts.join(", ")}.`
}

export function compare(contest: Contest): Comparison {
  const { mazes, seeds } = contest
  const brains = brainNames()
  const matches = mazes.flatMap((maze) => brains.map((brain) => playMatch(brain, maze, contest)))
  const heads = [
    `medians of ${seeds.length} games`,
    "survival, s",
    "middle half",
    "score",
    "level 1 cleared",
    "nodes expanded a search",
  ]
  const failures = matches.flatMap(({ maze, failure }) =>
    failure ? [`In ${maze} with seed ${failure.seed}, ${failure.message}.`] : [],
  )

  const large = generateLargeGrid(seeds[0])
  const searches = compareSearches(
    [
      [mazes[0].name, { grid: mazes[0].layout.grid, graph: mazes[0].graph }],
      ["ten times the tiles", { grid: large, graph: junctionGraph(large) }],
    ],
    seeds[0],
  )
  const survivals = brains.map((name) => matches.filter(({ brain }) => brain === name).map(survivalOf))
  return {
    report: [
      table([heads, ...matches.map(rowOf)]),
      failures.join("\n"),
      teamAgainstAStar(matches),
      searches.report,
    ]
      .filter(Boolean)
      .join("\n\n"),
    files: {
      "survival.svg": survivalChart(
        brains,
        mazes.map(({ name }) => name),
        survivals,
      ),
      "explored.svg": searches.picture,
      "games.csv": csvOf(matches),
    },
  }
}
