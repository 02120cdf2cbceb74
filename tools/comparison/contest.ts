/**
 * Plays every bot against every brain in every maze, on several threads. The number of threads does not
 * affect the results.
 */
import { Entrant } from "./entrants"
import { Outcome } from "../lab/games"
import { UserError } from "../support/errors"
import type { Forfeit, Pairing, Result, Settings, Side } from "./referee"

/** Each entrant's saved game is chosen from the first few seeds in the first maze. */
const RECORDED_SEEDS = 5
const MAX_GAMES = 1_000_000

export interface Contest {
  entrants: Record<Side, Entrant[]>
  mazes: { name: string }[]
  seeds: number[]
  settings: Settings
  /** The options that give `dotcade play` the user's own mazes and tempers. */
  playOptions?: Record<string, string | undefined>
}

/** The text of a .stick file, and the brain that is needed to replay it. */
export interface SavedGame {
  text: string
  brain: Entrant
}

export interface PlayedGame extends Outcome, Record<Side, Entrant> {
  maze: string
  savedGame?: SavedGame
}

export interface Failure extends Forfeit {
  /** The game in which it failed. This is undefined if the file could not even be loaded. */
  game?: Record<Side, Entrant> & { maze: string; seed: number }
  savedGame?: SavedGame
}

export interface Results {
  /**
   * All the games of an entrant that failed are left out, so that the others have all met the same opponents.
   */
  games: PlayedGame[]
  failures: Map<Entrant, Failure>
}

/** A referee on a thread of its own. Starting one is all that differs between Node and a browser. */
export interface RefereeThread {
  play(pairing: Pairing): Promise<Result>
  stop(): unknown
}

export interface Running {
  threads: number
  startReferee: (settings: Settings) => RefereeThread
  /** `awaited` is the earliest game that is still being played, which shows the user whose file is slow. */
  onProgress: (done: number, total: number, awaited?: Pairing) => void
  /**
   * Called once for each file that logs anything, with the first lines from the first game in which it does.
   */
  onLogs?: (lines: string[]) => void
  /** Called when a file fails to load or play. It may throw, to end the contest. */
  onFailure?: (failure: Failure) => void
}

export const SIDES: Side[] = ["brain", "bot"]

function pairingsOf({ entrants, mazes, seeds }: Contest): Pairing[] {
  const total = entrants.brain.length * entrants.bot.length * mazes.length * seeds.length
  if (total > MAX_GAMES)
    throw new UserError(`that makes ${total} games, and the limit is ${MAX_GAMES}; play fewer games or mazes`)
  return entrants.brain.flatMap((brain) =>
    entrants.bot.flatMap((bot) =>
      mazes.flatMap(({ name: maze }, mazeIndex) =>
        seeds.map((seed, index) => ({
          brain,
          bot,
          maze,
          seed,
          isRecorded: !mazeIndex && index < RECORDED_SEEDS,
        })),
      ),
    ),
  )
}

export async function runContest(
  contest: Contest,
  { threads, startReferee, onProgress, onLogs, onFailure }: Running,
): Promise<Results> {
  const pairings = pairingsOf(contest)
  const games: PlayedGame[] = []
  const failures = new Map<Entrant, Failure>()
  for (const side of SIDES)
    for (const entrant of contest.entrants[side])
      if (entrant.failure) failures.set(entrant, { side, message: entrant.failure })
  const haveLogged = new Set<Entrant>()
  const hasFailedEntrant = (game: Record<Side, Entrant>): boolean =>
    SIDES.some((side) => failures.has(game[side]))

  const accept = (pairing: Pairing, { outcome, failure, recording, logs }: Result): void => {
    const { brain, bot, seed, maze } = pairing
    const savedGame = recording === undefined ? undefined : { text: recording, brain }
    const game = { brain, bot, seed, maze }
    for (const side of SIDES.filter((each) => logs[each].length && !haveLogged.has(pairing[each]))) {
      haveLogged.add(pairing[side])
      onLogs?.(logs[side])
    }
    if (failure) {
      const { isInPlay, ...forfeit } = failure
      const failed = { ...forfeit, savedGame, game: isInPlay ? game : undefined }
      failures.set(pairing[failure.side], failed)
      onFailure?.(failed)
    } else games.push({ ...game, ...outcome!, savedGame })
  }

  // Results are accepted in a fixed order, so that each entrant's first failure is the same on any computer.
  const waiting = new Map<number, Result | undefined>()
  let [started, finished, accepted] = [0, 0, 0]
  const keepPlaying = async (referee: RefereeThread): Promise<void> => {
    while (started < pairings.length) {
      const index = started++
      waiting.set(index, hasFailedEntrant(pairings[index]) ? undefined : await referee.play(pairings[index]))
      for (; waiting.has(accepted); waiting.delete(accepted++))
        if (!hasFailedEntrant(pairings[accepted])) accept(pairings[accepted], waiting.get(accepted)!)
      onProgress(++finished, pairings.length, pairings[accepted])
    }
  }

  const referees = Array.from({ length: Math.min(threads, pairings.length) }, () =>
    startReferee(contest.settings),
  )
  try {
    await Promise.all(referees.map(keepPlaying))
  } finally {
    await Promise.all(referees.map((referee) => referee.stop()))
  }
  const counted = games.filter((game) => !hasFailedEntrant(game))
  // No game counts only if one whole side has failed. The other side's files still need their rows.
  if (!counted.length)
    for (const side of SIDES)
      for (const entrant of contest.entrants[side].filter((each) => each.path && !failures.has(each)))
        failures.set(entrant, {
          side,
          message: `${entrant.path}: it has no result, because every opponent failed`,
        })
  return { games: counted, failures }
}
