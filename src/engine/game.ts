/**
 * The engine: the rules of the 1980 arcade game. Start reading here.
 *
 * newGame() sets a game up, and each call of stepGame() plays one frame of 16.5 ms. The engine uses only
 * integers, reads no clock and does no I/O, so the same choices and the same stick moves always give the same
 * game, on a board or in Node. It draws nothing and makes no sound. Other code reads its state, and
 * takeEvents() says what has changed.
 *
 * A GAME is a series of rounds with pauses between them, and this file steps through those phases. A round
 * ends when Pac-Man is caught or clears the maze. Most pauses are timed in tenths of a second, which are six
 * frames each.
 *
 * A FRAME of play (round.ts) is two ticks. On a tick, each actor moves one pixel or stays still. Its speed is
 * a pattern of 32 bits that says on which ticks it moves. A tick runs in the arcade's order:
 *
 * 1. Eaten ghosts, which are only eyes, move towards the house.
 * 2. If Pac-Man shares a tile with a ghost, he eats it or is caught.
 * 3. Pac-Man moves, and eats what he lands on.
 * 4. The ghosts move.
 *
 * After both ticks, the ghosts in the house move and the timer that switches between scatter and chase
 * advances. Last, each ghost that has just passed the centre of a tile asks its brain which way to leave the
 * next one.
 *
 * WHERE EACH RULE LIVES
 *
 *   pacman.ts      steering, cutting corners, and stalling to eat
 *   ghost.ts       a ghost's states, and every change between them
 *   roaming.ts     how ghosts move through the maze
 *   brains/        which way they turn; the arcade's four targets are in targets.ts
 *   versus.ts      how a second player steers one of them
 *   modes.ts       the timers for scatter, chase and fright, and Blinky's speed-ups
 *   house.ts       when each ghost leaves the house
 *   collisions.ts  catching and being caught
 *   fruit.ts       the bonus fruit
 *   player.ts      score, lives and the dots that are left
 *   levels.ts      the numbers that change from level to level
 *   geometry.ts    positions, tiles and directions, which all the others use
 *
 * THE STATE is a few module-level objects, so there is one game at a time, and no objects are allocated
 * during play. snapshot.ts lists them all, and saves and restores them for rewinds and look-ahead. The tags in
 * comments, such as "inline" and "record", only tell the build how to speed the code up, and do not change
 * what it means. "Lowering" in docs/architecture.md lists them.
 *
 * docs/rules.md lists the few places where the engine departs from the arcade.
 */
import { assignBrains } from "./brains/index"
import { countGhostEatenPauseDown } from "./collisions"
import { emit, GameEvent, takeEvents } from "./events"
import { countFruitDown } from "./fruit"
import { giveTurnTo, player, playerIndex, players, resetPlayers, startLevel } from "./player"
import { playFrame, resetRound, round } from "./round"
import { useSetup, maze, Setup } from "./setup"
import { followTour } from "./tour"
import { ghostStickIn, pacmanStickIn, steering } from "./versus"

export enum Phase {
  Playing,
  /** The player's name and READY are shown, before the actors appear. */
  Intro,
  Ready,
  /** Everything freezes in Caught. In Dying, the ghosts vanish and Pac-Man folds up. */
  Caught,
  Dying,
  /** Everything freezes in Cleared. Then the maze flashes, and the screen is blank for a moment. */
  Cleared,
  Flashing,
  Blank,
  GameOver,
  Finished,
}

export const FRAMES_PER_TENTH = 6
const TENTHS_PER_SECOND = 10

/** Indexed by phase. Caught and Dying are in frames, and the others are in tenths of a second. */
const PHASE_LENGTHS = [0, 23, 20, 60, 163, 20, 16, 3, 20, 0]

/** @record */
export const game = {
  phase: Phase.Finished as Phase,
  /** The time since the phase began, in the units of PHASE_LENGTHS. */
  phaseAge: 0,
  /** The rounds that have begun so far, counting both players. */
  rounds: 0,
  framesToTenth: 0,
  tenthsToSecond: 0,
}

export function newGame(setup: Setup): void {
  takeEvents()
  useSetup(setup)
  followTour(setup.choices.level)
  resetPlayers()
  assignBrains()
  resetRound()
  game.rounds = 0
  game.framesToTenth = FRAMES_PER_TENTH
  game.tenthsToSecond = TENTHS_PER_SECOND
  enter(Phase.Intro)
}

/** Goes straight to READY. Practice uses this for another try at a level. */
export function skipIntro(): void {
  enter(Phase.Ready)
}

/** Plays one frame. `stick` is a Direction or CENTRED, and is ignored unless the phase is Playing. */
export function stepGame(stick: number): void {
  if (--game.framesToTenth === 0) runTimers()
  if (game.phase === Phase.Playing) {
    playFrame(stick)
    if (round.isOver) enter(player.dotsEaten === maze.foodCount ? Phase.Cleared : Phase.Caught)
  } else if (
    game.framesToTenth === FRAMES_PER_TENTH ||
    game.phase === Phase.Caught ||
    game.phase === Phase.Dying
  ) {
    if (++game.phaseAge === PHASE_LENGTHS[game.phase]) enter(nextPhase())
  }
}

/** Plays one frame with both sticks, which moveOf() packs into `move`. */
export function stepVersus(move: number): void {
  steering.isUsed = true
  if (game.phase === Phase.Playing) steering.stick = ghostStickIn(move)
  stepGame(pacmanStickIn(move))
}

/** @inline */
function runTimers(): void {
  game.framesToTenth = FRAMES_PER_TENTH
  if (--game.tenthsToSecond === 0) game.tenthsToSecond = TENTHS_PER_SECOND
  countFruitDown(game.tenthsToSecond === TENTHS_PER_SECOND)
  countGhostEatenPauseDown()
}

function enter(next: Phase): void {
  game.phase = next
  game.phaseAge = 0
  emit(GameEvent.PhaseChanged)
}

function nextPhase(): Phase {
  switch (game.phase) {
    case Phase.Ready:
      // The timers tick on a game's very first frame of play. After any later READY they first tick on the
      // sixth frame.
      if (++game.rounds === 1) game.framesToTenth = 1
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

/** After a death the other player takes over, if they have any lives left. */
function nextTurn(): Phase {
  const other = 1 - playerIndex
  if (players[other].lives) giveTurnTo(other)
  if (!player.lives) return Phase.Finished
  followTour(player.level)
  resetRound()
  return Phase.Ready
}
