/** The game in hand: what was ordered, and who is at the stick. */
import { silence } from "../audio/player"
import { Choices } from "../engine/choices"
import { newGame } from "../engine/game"
import { Setup } from "../engine/setup"
import { firstOrder } from "../generated/game"
import { mazeAt } from "../generated/mazes"
import { temperAt } from "../generated/tempers"
import { sendNumbers, simulated } from "../platform/link"
import { GAME_TOPIC } from "../platform/link-protocol"
import { Setting } from "../storage/setting"
import { EXTRA_LIFE_SCORES, LIVES, settings } from "../storage/settings"
import { beginGameView } from "../video/game-view"
import { payFor } from "./credits"
import { Order, seedFor } from "./order"
import { beginRanking } from "./ranking"
import { uptime } from "./uptime"

export enum Pilot {
  Player,
  Demo,
  Replay,
}

/** What the game menu shows, and what is being played. Like all that lasts, they are refilled: see platform/heap.ts. */
export const chosen: Order = firstOrder()
export const playing: Order = firstOrder()
const setup: Setup = { choices: playing, maze: null, temper: null }

/** @record */
export const session = {
  pilot: Pilot.Player as Pilot,
  startedAt: 0,
  /** Of the engine, since the game began. */
  steps: 0,
}

export function copyOrder(into: Order, from: Choices): void {
  for (const key in from) into[key as keyof Choices] = from[key as keyof Choices]
}

/** Sets the engine up for the order in `playing`. */
export function restartEngine(): void {
  const maze = mazeAt(playing.maze)
  setup.maze = maze
  setup.temper = temperAt(playing.temper)
  newGame(setup)
  beginGameView(maze, playing.coach !== 0)
}

export function startGame(pilot: Pilot): void {
  session.pilot = pilot
  session.startedAt = uptime
  session.steps = 0
  silence()
  restartEngine()
  beginRanking(playing, pilot === Pilot.Player && !playing.practice)
}

/** The game that the menu shows, for as many players as there are credits. */
export function startChosenGame(players: number): void {
  copyOrder(playing, chosen)
  playing.players = players
  playing.seed = seedFor(chosen, uptime)
  playing.lives = LIVES[settings[Setting.Lives]]
  playing.bonus = EXTRA_LIFE_SCORES[settings[Setting.ExtraLife]]
  if (chosen.practice) playing.level = chosen.practice
  payFor(players)
  startGame(Pilot.Player)
  if (simulated && !chosen.practice) sendNumbers(GAME_TOPIC, Object.values(playing))
}
