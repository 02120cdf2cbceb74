/** The bot against each kind of ghost. */
import { thought } from "../../../src/engine/brains/routes"
import { Phase, game } from "../../../src/engine/game"
import { player } from "../../../src/engine/player"
import { FRAME_MILLISECONDS } from "../../../src/screens/screen"
import { Bot } from "../bot"
import { botGame } from "../bot-game"
import { HostSetup } from "../../content/game-setup"

const FRAME_SECONDS = FRAME_MILLISECONDS / 1000
/** Twenty minutes. */
const MOST_FRAMES = 72_727

export interface Outcome {
  seed: number
  /** Of play, over all three lives. */
  seconds: number
  score: number
  levelsCleared: number
  searches: number
  expansions: number
}

/** The quartiles. */
export interface Spread {
  lower: number
  median: number
  upper: number
}

export function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b)
  const [lower, median, upper] = [0.25, 0.5, 0.75].map((share) => {
    const place = share * (sorted.length - 1)
    const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]]
    return below + (above - below) * (place % 1)
  })
  return { lower, median, upper }
}

export function playGame(setup: HostSetup, seed: number, Player = Bot): Outcome {
  let [frames, searches, expansions] = [0, 0, 0]
  for (const stick of botGame({ ...setup, choices: { ...setup.choices, seed } }, seed, MOST_FRAMES, Player)) {
    if (stick === undefined) continue
    frames++
    if (game.phase === Phase.Playing || !thought.searchers) continue
    searches += thought.searches
    expansions += thought.expansions
  }
  const levelsCleared = player.level - setup.choices.level
  return { seed, seconds: frames * FRAME_SECONDS, score: player.score, levelsCleared, searches, expansions }
}
