/** One frame of play, in the arcade's order. A round lasts until Pac-Man is caught or clears the maze. */
import { resetBrains } from "./brains/index"
import { pack, ponder } from "./brains/pack"
import { think, thought } from "./brains/routes"
import { continueFeast, feast, findCollision, NOBODY, resetFeast, startFeast } from "./collisions"
import { emit, GameEvent } from "./events"
import { eatFruit, isOnFruit, offerFruit, removeFruit } from "./fruit"
import { gang, ghosts, Mood, Name, resetGhosts } from "./ghost"
import { creditDot, house, moveIndoors, releaseByDots, resetHouse, runIdleTimer } from "./house"
import { Food } from "./maze"
import { countFrightDown, moods, resetMoods, runMoodClock, startFright, testElroy } from "./moods"
import { chew, isDueAStep, pacman, resetPacman, stepPacman } from "./pacman"
import { award, food, player } from "./player"
import { seedRandom } from "./random"
import { forgetPlanners, makePlans, moveEyes, moveGhosts } from "./roaming"
import { maze, setup } from "./setup"

const TICKS_PER_FRAME = 2

/** @record */
export const round = {
  /** The frames of play in this round so far. */
  frame: 0,
  isOver: false,
  /** The name of the ghost that caught Pac-Man. */
  caughtBy: NOBODY,
  /** The tile of the last dot or energizer eaten. */
  eatenTile: 0,
}

export function resetRound(): void {
  round.frame = round.eatenTile = 0
  round.isOver = false
  round.caughtBy = NOBODY
  seedRandom(setup.choices.seed)
  resetFeast()
  resetPacman()
  resetGhosts()
  resetHouse()
  resetMoods()
  resetBrains()
  removeFruit()
  forgetPlanners()
}

/** @inline */
function isOddFrame(): number {
  return round.frame & 1
}

/** @inline */
export function playFrame(stick: number): void {
  round.frame++
  for (let ticks = TICKS_PER_FRAME; ticks; ticks--) tick(stick)
  if (round.caughtBy !== NOBODY) return

  runIdleTimer()
  if (gang.indoors && !isOddFrame() && !feast.isOn) moveIndoors()
  runMoodClock()
  makePlans()
  // Searching is skipped while Pac-Man eats, because those frames have the most drawing to do.
  if (thought.searchers && !pacman.chewing) think(isOddFrame())
  if (pack.undecided) ponder()
}

/** @inline */
function tick(stick: number): void {
  if (round.caughtBy !== NOBODY) return
  if (gang.eaten) moveEyes()
  if (feast.isOn) return continueFeast()
  const hit = findCollision()
  if (hit !== NOBODY) return collide(hit)

  if (isDueAStep() && stepPacman(stick)) {
    if (food[pacman.tile]) eat()
    if (isOnFruit(pacman.position)) eatFruit()
  }
  if (house.countersChanged) testElroy()
  moveGhosts()
  if (moods.frightTicks) countFrightDown()
  if (house.countersChanged) releaseByDots()
}

function collide(name: Name): void {
  if (ghosts[name].mood === Mood.Frightened) return startFeast(name)
  round.caughtBy = name
  round.isOver = true
}

function eat(): void {
  round.eatenTile = pacman.tile
  if (food[pacman.tile] === Food.Dot) {
    chew(2)
    award(10)
    emit(GameEvent.AteDot)
  } else {
    chew(7)
    award(50)
    emit(GameEvent.AteEnergizer)
    feast.ghostsEaten = 0
    startFright()
  }
  food[pacman.tile] = Food.None
  if (++player.dotsEaten === maze.foodCount) round.isOver = true
  creditDot()
  offerFruit()
}
