/**
 * A whole game: rounds of play and the pauses between them.
 *
 * The engine is integers only, has no clock and does no I/O. newGame() sets it up, and each stepGame() is
 * one frame of 16.5 ms. Its state lives in module variables, the cheapest thing the VM can read, so a
 * program holds one game at a time. docs/rules.md lists where it departs from the arcade.
 */
import { dealBrains } from "./brains/index"
import { emit, GameEvent, takeEvents } from "./events"
import { ageFruit } from "./fruit"
import { giveTurnTo, player, playerIndex, players, resetPlayers, startLevel } from "./player"
import { beatFeast, playFrame, resetRound } from "./round"
import { adoptSetup, maze, Setup } from "./setup"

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

export let phase = Phase.Finished
/** Beats or frames since a pause began. */
export let phaseAge = 0
/** Rounds begun so far, by either player. */
export let round = 0

let framesToBeat = 0
let beatsToSecond = 0

export function newGame(setup: Setup): void {
  takeEvents()
  adoptSetup(setup)
  resetPlayers()
  dealBrains()
  resetRound()
  round = 0
  framesToBeat = FRAMES_PER_BEAT
  beatsToSecond = BEATS_PER_SECOND
  enter(Phase.Intro)
}

/** The stick is a Direction or CENTRED, and counts only while the phase is Playing. */
export function stepGame(stick: number): void {
  const beat = --framesToBeat === 0
  if (beat) runBeat()
  if (phase === Phase.Playing) {
    const outcome = playFrame(stick)
    if (outcome) enter(player.dotsEaten === maze.foodCount ? Phase.Cleared : Phase.Caught)
  } else if (beat || phase === Phase.Caught || phase === Phase.Dying) {
    if (++phaseAge === PHASE_LENGTHS[phase]) enter(nextPhase())
  }
}

function runBeat(): void {
  framesToBeat = FRAMES_PER_BEAT
  if (--beatsToSecond === 0) beatsToSecond = BEATS_PER_SECOND
  ageFruit(beatsToSecond === BEATS_PER_SECOND)
  beatFeast()
}

function enter(next: Phase): void {
  phase = next
  phaseAge = 0
  emit(GameEvent.PhaseChanged)
}

function nextPhase(): Phase {
  switch (phase) {
    case Phase.Ready:
      // A game's first frame falls on a beat; after any later READY the sixth does.
      if (++round === 1) framesToBeat = 1
      return Phase.Playing
    case Phase.Dying:
      player.usesGlobalCounter = true
      return --player.lives ? nextTurn() : Phase.GameOver
    case Phase.Blank:
      startLevel(player.level + 1)
      resetRound()
      return Phase.Ready
    case Phase.GameOver:
      return nextTurn()
    default:
      return phase + 1
  }
}

/** Turns change at each death while the other player has lives. */
function nextTurn(): Phase {
  if (players[playerIndex ^ 1].lives) giveTurnTo(playerIndex ^ 1)
  if (!player.lives) return Phase.Finished
  resetRound()
  return Phase.Ready
}
