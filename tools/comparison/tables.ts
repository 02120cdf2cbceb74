/** Formats a comparison's results as rows, which the terminal, the HTML report and the CSV files share. */
import { stringify } from "csv-stringify/sync"
import { oneLine } from "../sandbox/faults"
import { Contest, Failure, PlayedGame, Results } from "./contest"
import { MEASURES, Ranking, Standing } from "./ranking"
import { Quartiles, quartilesOf } from "../lab/statistics"
import { sum } from "../support/sum"

export type Row = (string | number)[]

const MAX_CAUSE_LENGTH = 600

export function formatInteger(value: number): string {
  return Math.round(value).toLocaleString("en")
}

function range(low: number, high: number): string {
  if (high === Infinity) return "unknown"
  return formatInteger(low) === formatInteger(high)
    ? formatInteger(low)
    : `${formatInteger(low)} to ${formatInteger(high)}`
}

function medianOf(games: PlayedGame[], key: "seconds" | "score"): number {
  return quartilesOf(games.map((game) => game[key])).median
}

function shareCleared(games: PlayedGame[]): number {
  return games.filter((game) => game.levelsCleared).length / games.length
}

export function causeOf({ message, game, side }: Failure): string {
  const other = side === "brain" ? "bot" : "brain"
  const where = game
    ? `, in the maze ${game.maze} with seed ${game.seed}, against the ${other} "${game[other].name}"`
    : ""
  return oneLine(message, MAX_CAUSE_LENGTH) + where
}

export function describeSeeds(seeds: number[]): string {
  return seeds.length === 1
    ? `one game (seed ${seeds[0]})`
    : `${seeds.length} games (seeds ${seeds[0]} to ${seeds.at(-1)})`
}

export function describeContest({ entrants, mazes, seeds, settings }: Contest, rankings: Ranking[]): string {
  const counted = (names: { name: string }[], kind: string): string =>
    names.length === 1 ? `the ${kind} "${names[0].name}"` : `${names.length} ${kind}s`
  const terms = `${describeSeeds(seeds)} in ${counted(mazes, "maze")}, from level ${settings.level}, with the temper "${settings.temper}"`
  const failed = rankings.flatMap((ranking) => ranking.failed)
  const [bots, brains] = [entrants.bot, entrants.brain].map((side) =>
    side.filter((entrant) => !failed.some((failure) => failure.entrant === entrant)),
  )
  if (!bots.length || !brains.length) return `Each pair was to play ${terms}, but no pair finished.`
  const played = `Each pair played ${terms}: ${counted(bots, "bot")} against ${counted(brains, "brain")}.`
  if (!failed.length) return played
  const others =
    failed.length === 1 ? "One other file failed, and is" : `${failed.length} other files failed, and are`
  return `${played} ${others} not ranked.`
}

export function describeRanking({ side, standings }: Ranking): string {
  if (!standings.length) return `No ${side} can be ranked, since no pair finished its games.`
  return (
    `The ${side}s are ranked by ${MEASURES[side].meaning}. The figure is the geometric mean of all their games. ` +
    "Where two intervals overlap the difference may be chance, and more games would narrow them."
  )
}

export function rankingHeadings({ side }: Ranking): Row {
  const other = side === "brain" ? "median score" : "median survival, s"
  return [side, "rank", "possible ranks", MEASURES[side].label, "95% interval", other, "cleared a level"]
}

export function rankingRow({ side }: Ranking, { entrant, rank, rankRange, estimate, games }: Standing): Row {
  return [
    entrant.name,
    rank,
    range(...rankRange),
    formatInteger(estimate.mean),
    range(estimate.low, estimate.high),
    formatInteger(medianOf(games, side === "brain" ? "score" : "seconds")),
    `${Math.round(100 * shareCleared(games))}%`,
  ]
}

/** Returns the quartiles of Pac-Man's survival time in each maze, in seconds. */
export function survivalByMaze({ games }: Standing, { mazes }: Contest): Quartiles[] {
  return mazes.map(({ name }) =>
    quartilesOf(games.filter(({ maze }) => maze === name).map(({ seconds }) => seconds)),
  )
}

export function mazeRows({ side, standings }: Ranking, contest: Contest): Row[] {
  const showsSearches = side === "brain" && standings.some(({ games }) => games[0].searches)
  const rows = standings.map((standing) => {
    const [searches, expansions] = (["searches", "expansions"] as const).map((key) =>
      sum(standing.games.map((game) => game[key])),
    )
    return [
      standing.entrant.name,
      ...survivalByMaze(standing, contest).map(
        ({ lower, median, upper }) => `${formatInteger(median)} (${range(lower, upper)})`,
      ),
      ...(showsSearches ? [searches ? (expansions / searches).toFixed(1) : "-"] : []),
    ]
  })
  const headings = contest.mazes.map(({ name }) => name)
  return [
    [
      "median survival in s (25th to 75th percentile), by maze:",
      ...headings,
      ...(showsSearches ? ["junctions per search"] : []),
    ],
    ...rows,
  ]
}

/**
 * Has one row for each game, and one for each entrant that failed. A last column, "bot", is added unless one
 * built-in bot played every game.
 */
export function gamesCsv({ entrants }: Contest, { games, failures }: Results): string {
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
  if (entrants.bot.length > 1 || entrants.bot[0].path) columns.push("bot")
  const played = games.map((game) => ({
    ...game,
    brain: game.brain.name,
    bot: game.bot.name,
    seconds: game.seconds.toFixed(2),
  }))
  const failed = [...failures].map(([{ name }, { side, game, message }]) => ({
    ...game,
    brain: game?.brain.name,
    bot: game?.bot.name,
    [side]: name,
    failure: message,
  }))
  return stringify([...played, ...failed], { header: true, columns, escape_formulas: true })
}

/** Has one row for each entrant, for a teacher's grade book. */
export function rankingCsv(rankings: Ranking[]): string {
  const figure = (value: number): string => (value && value < Infinity ? value.toFixed(1) : "")
  const records = rankings.flatMap(({ side: kind, standings, failed }) => [
    ...standings.map(({ entrant, rank, rankRange: [bestRank, worstRank], estimate, games }) => ({
      kind,
      name: entrant.name,
      file: entrant.path,
      rank,
      bestRank,
      worstRank,
      measure: MEASURES[kind].key,
      mean: figure(estimate.mean),
      low: figure(estimate.low),
      high: figure(estimate.high),
      games: games.length,
    })),
    ...failed.map((failure) => ({
      kind,
      name: failure.entrant.name,
      file: failure.entrant.path,
      failure: causeOf(failure),
    })),
  ])
  const columns = "kind name file rank bestRank worstRank measure mean low high games failure".split(" ")
  return spreadsheetOf(records, columns)
}

/** A cell that starts like a formula stays text. Without a byte order mark, Excel garbles names that are not in English. */
export function spreadsheetOf(records: object[], columns: string[]): string {
  return stringify(records, { header: true, columns, escape_formulas: true, bom: true })
}
