/** The game in progress: its options, and who is playing it. */
import { silence } from "../../audio/player"
import { Choices } from "../../engine/choices"
import { newGame, stepGame, stepVersus } from "../../engine/game"
import { match } from "../../engine/match"
import { Maze } from "../../engine/maze"
import { Setup } from "../../engine/setup"
import { BRAIN_LABELS, firstOptions, TOURS } from "../../generated/game"
import { HAS_VERSUS } from "../../generated/target"
import { mazeAt } from "../../tables/mazes"
import { temperAt } from "../../tables/tempers"
import { askHost, simulated, tellHost } from "../../platform/link"
import { DOES_BOT_PLAY, GAME_BEGAN } from "../host/messages"
import { addHostedBrains, firstHostedBrain } from "../host/user-code"
import { LIVES, Setting } from "../../storage/setting"
import { EXTRA_LIFE_SCORES, settings } from "../../storage/settings"
import { beginGameView } from "../../video/game-view"
import { followActors } from "../../video/sprites/sprites"
import { payFor } from "../credits"
import { GameOptions, PlayedBy, seedFor } from "./game-options"
import { beginRanking } from "./ranking"
import { uptime } from "../uptime"

export const BRAIN_NAMES = simulated ? BRAIN_LABELS + addHostedBrains() : BRAIN_LABELS

/**
 * `chosen` is what the game menu shows, and `playing` is the current game. Both are updated in place, for the
 * reason in platform/heap.ts.
 */
export const chosen: GameOptions = firstOptions()
export const playing: GameOptions = firstOptions()
const setup: Setup = { choices: playing, maze: null, temper: null, mazeOnTour }
/** A replay has its own list of mazes, because it may have been saved from a build with other mazes. */
let savedTour: number[] = null

/** The build has one tour for each starting maze. tools/firmware/linker/options.ts describes the table. */
function mazeOnTour(stage: number): Maze {
  if (simulated && savedTour) return mazeAt(savedTour[stage % savedTour.length])
  const row = 1 + playing.maze * TOURS[0]
  return mazeAt(TOURS[row + 1 + (stage % TOURS[row])])
}

/** @record */
export const session = {
  playedBy: PlayedBy.Person as PlayedBy,
  startedAt: 0,
  /** The steps that the engine has taken since the game began. Only the simulator counts them. */
  steps: 0,
}

export function copyOptions(into: GameOptions, from: Choices): void {
  for (const key in from) into[key as keyof Choices] = from[key as keyof Choices]
}

/** Sets the menu back to the game that START plays after power-on. */
export function resetChosen(): void {
  copyOptions(chosen, firstOptions())
  if (simulated && firstHostedBrain) chosen.ghosts = firstHostedBrain
}

if (simulated) resetChosen()

/** Whether the menu differs from the game that START plays after power-on. */
export function isChosenChanged(): boolean {
  const first = firstOptions()
  for (const key in first) if (chosen[key as keyof Choices] !== first[key as keyof Choices]) return true
  return false
}

/** Sets the engine up for the options in `playing`. */
export function restartEngine(): void {
  const maze = mazeAt(playing.maze)
  setup.maze = maze
  setup.temper = temperAt(playing.temper)
  newGame(setup)
  beginGameView(maze, playing.coach !== 0)
}

/** Plays one frame of the current game. @inline */
export function playMove(move: number): void {
  if (HAS_VERSUS && playing.versus) stepVersus(move)
  else stepGame(move)
}

export function startGame(playedBy: PlayedBy, tour?: number[]): void {
  if (simulated) savedTour = tour
  session.playedBy = playedBy
  session.startedAt = uptime
  session.steps = 0
  if (HAS_VERSUS) {
    match.isSwapped = false
    match.needsIntroduction = playing.versus !== 0 && playedBy !== PlayedBy.Replay
  }
  if (simulated) tellHost(GAME_BEGAN, { options: playing, playedBy })
  silence()
  // The new picture is not drawn until the next frame. Until then, the demo's sprites must not jump to their
  // new positions.
  followActors(false)
  restartEngine()
  beginRanking(playing, playedBy === PlayedBy.Person && !playing.practice && !(HAS_VERSUS && playing.versus))
}

/** Pays for the game that the menu shows, and starts it for this many players. */
export function startChosenGame(players: number): void {
  copyOptions(playing, chosen)
  playing.players = players
  playing.seed = seedFor(chosen, uptime)
  playing.lives = LIVES[settings[Setting.Lives]]
  playing.bonus = EXTRA_LIFE_SCORES[settings[Setting.ExtraLife]]
  if (chosen.practice) playing.level = chosen.practice
  payFor(players)
  // Someone who has only one credit for a match gets an ordinary game.
  if (HAS_VERSUS && players < chosen.players) playing.versus = 0
  if (HAS_VERSUS && playing.versus) {
    playing.players = 1
    return startGame(players > 1 ? PlayedBy.Person : PlayedBy.Bot)
  }
  startGame(simulated && !chosen.practice && askHost(DOES_BOT_PLAY, null) ? PlayedBy.Bot : PlayedBy.Person)
}
