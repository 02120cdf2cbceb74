/** The game in hand: what was chosen, who is at the stick, and which score table it counts for. */
import { silence } from "../audio/player"
import { newGame } from "../engine/game"
import { Setup } from "../engine/setup"
import { mazeAt } from "../generated/mazes"
import { FIRST_CHOICES, FIRST_LEVEL } from "../generated/game"
import { temperAt } from "../generated/tempers"
import { sendNumbers, simulated } from "../platform/link"
import { Choice, GAME_TOPIC } from "../platform/link-protocol"
import { ScoreTable } from "../storage/score-table"
import { Setting } from "../storage/setting"
import { EXTRA_LIFE_SCORES, LIVES, settings } from "../storage/settings"
import { arcadeScores, remixScores } from "../storage/store"
import { beginGameView } from "../video/game-view"
import { showBest } from "../video/hud"
import { payFor } from "./credits"

export enum Pilot {
  Player,
  Demo,
  Replay,
}

/** The rows of the game menu. */
export enum Option {
  Players,
  Ghosts,
  Temper,
  Maze,
  Coach,
}

/** By option, an index into its values. */
export const options = FIRST_CHOICES.slice()

/** Refilled for each game, like all that lasts: see platform/heap.ts. */
const setup: Setup = {
  maze: null,
  brain: 0,
  temper: null,
  seed: 0,
  level: 0,
  players: 0,
  lives: 0,
  extraLifeAt: 0,
}

export let pilot = Pilot.Player
export let coached = false
export let scoreTable: ScoreTable = arcadeScores

export function resetOptions(): void {
  for (let option = 0; option < options.length; option++) options[option] = FIRST_CHOICES[option]
}

/** `choices` is in the order of Choice. */
export function startGame(choices: number[], who: Pilot, withCoach: boolean): void {
  const drawnMaze = mazeAt(choices[Choice.Maze])
  setup.maze = drawnMaze
  setup.brain = choices[Choice.Brain]
  setup.temper = temperAt(choices[Choice.Temper])
  setup.seed = choices[Choice.Seed]
  setup.level = choices[Choice.Level]
  setup.players = choices[Choice.Players]
  setup.lives = choices[Choice.Lives]
  setup.extraLifeAt = choices[Choice.ExtraLifeAt]
  newGame(setup)
  pilot = who
  coached = withCoach
  const isRemix = withCoach || choices[Choice.Brain] + choices[Choice.Maze] + choices[Choice.Temper] > 0
  scoreTable = isRemix ? remixScores : arcadeScores
  silence()
  beginGameView(drawnMaze, withCoach)
  showBest(scoreTable.score(0), who === Pilot.Player, withCoach || who === Pilot.Demo)
}

/** Starts the game that the menu shows, if it can be paid for. */
export function startChosenGame(seed: number): boolean {
  const players = options[Option.Players] + 1
  if (!payFor(players)) return false
  const lives = LIVES[settings[Setting.Lives]]
  const extraLifeAt = EXTRA_LIFE_SCORES[settings[Setting.ExtraLife]]
  const choices = [
    options[Option.Ghosts],
    options[Option.Maze],
    options[Option.Temper],
    seed,
    FIRST_LEVEL,
    players,
    lives,
    extraLifeAt,
  ]
  startGame(choices, Pilot.Player, options[Option.Coach] === 1)
  if (simulated) sendNumbers(GAME_TOPIC, choices)
  return true
}
