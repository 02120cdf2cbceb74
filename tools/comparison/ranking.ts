/** Ranks the brains by how soon they end the bot's game, and the bots by their score. */
import { Contest, Failure, PlayedGame, Results, SavedGame } from "./contest"
import { Entrant } from "./entrants"
import type { Side } from "./referee"
import { Estimate, estimateOf } from "../lab/statistics"

/** Bots are not ranked by survival, because one that hides and eats nothing could win. */
export const MEASURES = {
  brain: {
    key: "seconds",
    label: "survival, s",
    meaning: "the seconds that Pac-Man survives: fewer is better",
  },
  bot: { key: "score", label: "score", meaning: "their score: more is better" },
} as const

export interface Standing {
  entrant: Entrant
  games: PlayedGame[]
  estimate: Estimate
  /** Entrants with equal results share a rank. */
  rank: number
  /**
   * The best and worst rank that the entrant could really have, given the confidence intervals that overlap
   * its own.
   */
  rankRange: [number, number]
  /** The recorded game whose result is nearest to the entrant's mean. */
  savedGame?: SavedGame
}

export interface Ranking {
  side: Side
  standings: Standing[]
  failed: (Failure & { entrant: Entrant })[]
}

function groupsOf<Key>(games: PlayedGame[], keyOf: (game: PlayedGame) => Key): Map<Key, PlayedGame[]> {
  const groups = new Map<Key, PlayedGame[]>()
  for (const game of games) {
    if (!groups.has(keyOf(game))) groups.set(keyOf(game), [])
    groups.get(keyOf(game))!.push(game)
  }
  return groups
}

export function rankingOf(side: Side, contest: Contest, { games, failures }: Results): Ranking {
  const { key } = MEASURES[side]
  const measured = [...groupsOf(games, (game) => game[side])].map(([entrant, own]) => {
    const matches = groupsOf(own, ({ maze, brain, bot }) => `${maze} ${brain.name} ${bot.name}`)
    const estimate = estimateOf([...matches.values()].map((match) => match.map((game) => game[key])))
    const [nearest] = own
      .filter(({ savedGame }) => savedGame)
      .sort((a, b) => Math.abs(a[key] - estimate.mean) - Math.abs(b[key] - estimate.mean))
    return { entrant, games: own, estimate, savedGame: nearest?.savedGame }
  })
  const beats = (a: Estimate, b: Estimate): boolean => (side === "brain" ? a.mean < b.mean : a.mean > b.mean)
  const surelyBeats = (a: Estimate, b: Estimate): boolean =>
    side === "brain" ? a.high < b.low : a.low > b.high
  const count = (test: (other: Estimate) => boolean): number =>
    measured.filter(({ estimate }) => test(estimate)).length
  const standings = measured.map((each): Standing => ({
    ...each,
    rank: 1 + count((other) => beats(other, each.estimate)),
    rankRange: [
      1 + count((other) => surelyBeats(other, each.estimate)),
      measured.length - count((other) => surelyBeats(each.estimate, other)),
    ],
  }))
  const failed = contest.entrants[side].flatMap((entrant) =>
    failures.has(entrant) ? [{ ...failures.get(entrant)!, entrant }] : [],
  )
  return { side, standings: standings.sort((a, b) => a.rank - b.rank), failed }
}
