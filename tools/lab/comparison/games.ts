/** The bot against each kind of ghost. */
import { thought } from "../../../src/engine/brains/routes"
import { Phase, game } from "../../../src/engine/game"
import { player } from "../../../src/engine/player"
import { FRAME_MILLISECONDS } from "../../../src/screens/screen"
import { botGame } from "../bot-game"
import { HostSetup } from "../../content/game-setup"

const FRAME_SECONDS = FRAME_MILLISECONDS / 1000
/** Twenty minutes. */
const MOST_FRAMES = 72_727

export interface Outcome {
  /** Medians. Survival counts the frames of play of all three lives. */
  survivalSeconds: number
  score: number
  clearedFirstLevel: number
  /** Junctions, or undefined for ghosts that do not search. */
  expandedPerSearch?: number
}

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export function playGames(setup: HostSetup, seeds: number[]): Outcome {
  let [searches, expansions] = [0, 0]
  const games = seeds.map((seed) => {
    let frames = 0
    for (const stick of botGame({ ...setup, choices: { ...setup.choices, seed } }, seed, MOST_FRAMES)) {
      if (stick === undefined) continue
      frames++
      if (game.phase === Phase.Playing || !thought.searchers) continue
      searches += thought.searches
      expansions += thought.expansions
    }
    return { frames, score: player.score, cleared: player.level > setup.choices.level }
  })
  return {
    survivalSeconds: median(games.map((game) => game.frames)) * FRAME_SECONDS,
    score: median(games.map((game) => game.score)),
    clearedFirstLevel: games.filter((game) => game.cleared).length / games.length,
    expandedPerSearch: searches ? expansions / searches : undefined,
  }
}
