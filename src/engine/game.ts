/**
 * A whole game: rounds of play and the pauses between them.
 *
 * The engine is integers only, has no clock and does no I/O. newGame() sets it up, and each stepGame() is
 * one frame of 16.5 ms. It holds one game at a time, in the records that snapshot.ts lists.
 * docs/rules.md says where it departs from the arcade.
 */
import { dealBrains } from "./brains/index"
import { ageFeast } from "./collisions"
import { emit, GameEvent, takeEvents } from "./events"
import { ageFruit } from "./fruit"
import { giveTurnTo, player, playerIndex, players, resetPlayers, startLevel } from "./player"
import { playFrame, resetRound, round } from "./round"
import { adoptSetup, maze, Setup } from "./setup"
import { followTour } from "./tour"

export enum Phase {
  Playing,
  /** The player's name and READY, before the actors appear. */
  Intro,
  Ready,
  /** Everything freezes, and then the ghosts vanish and Pac-Man folds up. */
  Caught,
  Dying,
  /** Everything freezes, the maze flashes, and the screen is blank for a moment. */
  Cleared,
  Flashing,
  Blank,
  GameOver,
  Finished,
}

const FRAMES_PER_BEAT = 6
const BEATS_PER_SECOND = 10

/** By phase. Dying and Caught are counted in frames, the others in beats. */
const PHASE_LENGTHS = [0, 23, 20, 60, 163, 20, 16, 3, 20, 0]

/** @record */
export const game = {
  phase: Phase.Finished as Phase,
  /** Beats or frames since a pause began. */
  phaseAge: 0,
  /** Rounds begun so far, by either player. */
  rounds: 0,
  framesToBeat: 0,
  beatsToSecond: 0,
}

export function newGame(setup: Setup): void {
  takeEvents()
  adoptSetup(setup)
  followTour(setup.choices.level)
  resetPlayers()
  dealBrains()
  resetRound()
  game.rounds = 0
  game.framesToBeat = FRAMES_PER_BEAT
  game.beatsToSecond = BEATS_PER_SECOND
  enter(Phase.Intro)
}

/** For another try at a level, where nobody needs introducing. */
export function skipIntro(): void {
  enter(Phase.Ready)
}

/** The stick is a Direction or CENTRED, and counts only while the phase is Playing. */
export function stepGame(stick: number): void {
  if (--game.framesToBeat === 0) runBeat()
  if (game.phase === Phase.Playing) {
    playFrame(stick)
    if (round.isOver) enter(player.dotsEaten === maze.foodCount ? Phase.Cleared : Phase.Caught)
  } else if (
    game.framesToBeat === FRAMES_PER_BEAT ||
    game.phase === Phase.Caught ||
    game.phase === Phase.Dying
  ) {
    if (++game.phaseAge === PHASE_LENGTHS[game.phase]) enter(nextPhase())
  }
}

/** @inline */
function runBeat(): void {
  game.framesToBeat = FRAMES_PER_BEAT
  if (--game.beatsToSecond === 0) game.beatsToSecond = BEATS_PER_SECOND
  ageFruit(game.beatsToSecond === BEATS_PER_SECOND)
  ageFeast()
}

function enter(next: Phase): void {
  game.phase = next
  game.phaseAge = 0
  emit(GameEvent.PhaseChanged)
}

function nextPhase(): Phase {
  switch (game.phase) {
    case Phase.Ready:
      // A game's first frame falls on a beat; after any later READY the sixth does.
      if (++game.rounds === 1) game.framesToBeat = 1
      return Phase.Playing
    case Phase.Dying:
      player.usesGlobalCounter = true
      return --player.lives ? nextTurn() : Phase.GameOver
    case Phase.Blank:
      followTour(player.level + 1)
      startLevel(player.level + 1)
      resetRound()
      return Phase.Ready
    case Phase.GameOver:
      return nextTurn()
    default:
      return game.phase + 1
  }
}

/** Turns change at each death while the other player has lives. */
function nextTurn(): Phase {
  const other = 1 - playerIndex
  if (players[other].lives) giveTurnTo(other)
  if (!player.lives) return Phase.Finished
  followTour(player.level)
  resetRound()
  return Phase.Ready
}
