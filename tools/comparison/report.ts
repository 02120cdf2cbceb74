/** Turns a comparison's results into text for the terminal and files for the output folder. */
import { table } from "../support/text-table"
import { rankingChart, survivalChart } from "./charts"
import { Contest, Results, SIDES } from "./contest"
import { Ranking, rankingOf } from "./ranking"
import { reportPage, savedGamePath } from "./report-page"
import {
  causeOf,
  describeContest,
  describeRanking,
  gamesCsv,
  mazeRows,
  rankingCsv,
  rankingHeadings,
  rankingRow,
} from "./tables"

export interface Report {
  text: string
  /** Maps each path in the output folder to the file's text. */
  files: Record<string, string>
}

/**
 * Brains and bots are each ranked if there are several, or if one is a user's file. If neither is ranked, the
 * brain is.
 */
function rankingsOf(contest: Contest, results: Results): Ranking[] {
  const sides = SIDES.filter((side) => contest.entrants[side].length > 1 || contest.entrants[side][0].path)
  return (sides.length ? sides : SIDES.slice(0, 1)).map((side) => rankingOf(side, contest, results))
}

function rankingText(ranking: Ranking, contest: Contest): string[] {
  const { standings, failed } = ranking
  const rows = [rankingHeadings(ranking), ...standings.map((standing) => rankingRow(ranking, standing))]
  const nameWidth = Math.max(
    ...rows.map(([name]) => String(name).length),
    ...failed.map(({ entrant }) => entrant.name.length),
  )
  const ranked = table(rows.map(([name, ...cells]) => [String(name).padEnd(nameWidth), ...cells]))
  const failures = failed.map(
    (failure) => `${failure.entrant.name.padEnd(nameWidth)}  failed: ${causeOf(failure)}`,
  )
  if (!standings.length) return [describeRanking(ranking), failures.join("\n")]
  return [describeRanking(ranking), [ranked, ...failures].join("\n"), table(mazeRows(ranking, contest))]
}

function savedGames({ side, standings, failed }: Ranking): [string, string][] {
  return [...standings, ...failed].flatMap(({ entrant, savedGame }): [string, string][] =>
    savedGame ? [[savedGamePath(side, entrant), savedGame.text]] : [],
  )
}

/** `opening` is any HTML that the report's page should start with. */
export function reportOn(contest: Contest, results: Results, opening = ""): Report {
  const rankings = rankingsOf(contest, results)
  const charts = rankings.map((ranking) =>
    ranking.standings.length ? [rankingChart(ranking), survivalChart(ranking, contest)] : [],
  )
  const [[firstRanking, firstSurvival]] = charts
  return {
    text: [
      describeContest(contest, rankings),
      ...rankings.flatMap((ranking) => rankingText(ranking, contest)),
    ]
      .filter(Boolean)
      .join("\n\n"),
    files: {
      "report.html": reportPage(contest, rankings, charts, opening),
      "ranking.csv": rankingCsv(rankings),
      "games.csv": gamesCsv(contest, results),
      ...(firstRanking && { "ranking.svg": firstRanking, "survival.svg": firstSurvival }),
      ...Object.fromEntries(rankings.flatMap(savedGames)),
    },
  }
}
