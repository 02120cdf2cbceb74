/** Plays answers and their rival on the same seeds, and says which answers did better. */
import { Contest, Failure, Results, runContest, Running } from "../comparison/contest"
import { Entrant, entrantsOf } from "../comparison/entrants"
import { rankingOf } from "../comparison/ranking"
import type { Forfeit, Settings, Side } from "../comparison/referee"
import { SeedChoice, seedsOf } from "../comparison/seeds"
import type { Submission } from "../comparison/submissions"
import { BUILT_IN_BRAINS } from "../content/built-in-brains"
import { UserError } from "../support/errors"
import { Assignment, describeFigure } from "./assignments"

export const SIDE_NAMES: Record<Side, string> = { brain: "ghost brain", bot: "Pac-Man bot" }

/** What an answer is measured by: an assignment's terms, or the like in a user's own maze. */
export interface Terms extends Pick<Assignment, "side" | "rival" | "opponent"> {
  game: Settings & { maze: string }
}

/** An answer has either a figure and a rank, or a failure. */
export interface Grade {
  entrant: Entrant
  beatsRival: boolean
  figure?: number
  /** Its place among the answers. The rival takes none. */
  rank?: number
  failure?: Failure
}

export interface Grading {
  contest: Contest
  results: Results
  /** The rival's figure in the same games. */
  toBeat: number
  /** One for each submission: the best first, and those that failed last. */
  grades: Grade[]
}

export function contestFor(terms: Terms, submissions: Submission[], seeds: SeedChoice): Contest {
  const { side, rival, opponent } = terms
  const { maze, ...settings } = terms.game
  const own = [...entrantsOf(submissions, side === "brain" ? BUILT_IN_BRAINS : [rival]), { name: rival }]
  const other = [{ name: opponent }]
  return {
    entrants: side === "brain" ? { brain: own, bot: other } : { brain: other, bot: own },
    mazes: [{ name: maze }],
    seeds: seedsOf(seeds),
    settings,
  }
}

/** The sandbox's own advice on a file of the wrong kind is to change an option, which an assignment does not have. */
export function inCourseWords<Kind extends Forfeit>(forfeit: Kind): Kind {
  if (!forfeit.isOtherSide) return forfeit
  const { side, fault } = forfeit
  const cause = `this is a ${SIDE_NAMES[side === "brain" ? "bot" : "brain"]}, and the assignment asks for a ${SIDE_NAMES[side]}`
  return { ...forfeit, message: `${fault!.file}: ${cause}`, fault: { ...fault, cause } }
}

export async function gradeAll(
  terms: Terms,
  submissions: Submission[],
  seeds: SeedChoice,
  running: Running,
): Promise<Grading> {
  if (!submissions.length) throw new UserError("there is no answer to grade")
  const contest = contestFor(terms, submissions, seeds)
  const results = await runContest(contest, running)
  for (const [entrant, failure] of results.failures) results.failures.set(entrant, inCourseWords(failure))
  const { standings, failed } = rankingOf(terms.side, contest, results)
  const rival = standings.find(({ entrant }) => entrant.path === undefined)!
  const ranked = standings
    .filter((standing) => standing !== rival)
    .map(({ entrant, estimate, rank }) => ({
      entrant,
      beatsRival: rank < rival.rank,
      figure: estimate.mean,
      rank: rank > rival.rank ? rank - 1 : rank,
    }))
  const unranked = failed.map((failure) => ({ entrant: failure.entrant, beatsRival: false, failure }))
  return { contest, results, toBeat: rival.estimate.mean, grades: [...ranked, ...unranked] }
}

/** A sentence on an answer that finished its games. */
export function verdictOn(terms: Terms, { figure, beatsRival }: Grade, toBeat: number): string {
  const [own, rivals] = [figure!, toBeat].map((each) => describeFigure(terms, each))
  const result =
    terms.side === "brain" ? `Pac-Man survives ${own} against your ghosts` : `Your bot scores ${own}`
  const verb = beatsRival ? (own === rivals ? "just beats" : "beats") : "does not beat"
  const advice = beatsRival ? "" : ` ${terms.side === "brain" ? "Fewer" : "More"} is better.`
  return `${result}. That ${verb} the built-in "${terms.rival}", whose figure is ${rivals}.${advice}`
}
