/** One frame of play, in the arcade's order. A round lasts until Pac-Man is caught or clears the maze. */
import { resetBrains } from "./brains/index"
import { pack, stepPack } from "./brains/pack"
import { stepSharedSearch, sharedSearch } from "./brains/routes"
import {
  continueGhostEatenPause,
  ghostEatenPause,
  findCollision,
  NOBODY,
  resetGhostEatenPause,
  eatGhost,
} from "./collisions"
import { emit, GameEvent } from "./events"
import { eatFruit, isOnFruit, showFruitIfDue, removeFruit } from "./fruit"
import { CENTRED } from "./geometry"
import { ghostCounts, ghosts, Mode, Name, resetGhosts } from "./ghost"
import { creditDot, house, moveGhostsInHouse, releaseByDots, resetHouse, runIdleTimer } from "./house"
import { Food } from "./maze"
import {
  countFrightDown,
  modeTimers,
  resetModes,
  runModeClock,
  startFright,
  speedUpBlinkyIfDue,
} from "./modes"
import { stallToEat, isDueAStep, pacman, resetPacman, stepPacman } from "./pacman"
import { award, food, player } from "./player"
import { seedRandom } from "./random"
import { forgetPlanners, makePlans, moveEyes, moveGhosts } from "./roaming"
import { maze, setup } from "./setup"
import { steering } from "./versus"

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
  resetGhostEatenPause()
  resetPacman()
  resetGhosts()
  resetHouse()
  resetModes()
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
  // A brain that looks ahead must not see how the ghost's stick is held.
  if (steering.isUsed) steering.stick = CENTRED
  if (round.caughtBy !== NOBODY) return

  runIdleTimer()
  if (ghostCounts.inHouse && !isOddFrame() && !ghostEatenPause.isOn) moveGhostsInHouse()
  runModeClock()
  makePlans()
  // Searching is skipped while Pac-Man eats, because those frames have the most drawing to do.
  if (sharedSearch.searchers && !pacman.isEating) stepSharedSearch(isOddFrame())
  if (pack.undecided) stepPack()
}

/** @inline */
function tick(stick: number): void {
  if (round.caughtBy !== NOBODY) return
  if (ghostCounts.eaten) moveEyes()
  if (ghostEatenPause.isOn) return continueGhostEatenPause()
  const hit = findCollision()
  if (hit !== NOBODY) return collide(hit)

  if (isDueAStep() && stepPacman(stick)) {
    if (food[pacman.tile]) eat()
    if (isOnFruit(pacman.position)) eatFruit()
  }
  if (house.countersChanged) speedUpBlinkyIfDue()
  moveGhosts()
  if (modeTimers.frightTicks) countFrightDown()
  if (house.countersChanged) releaseByDots()
}

function collide(name: Name): void {
  if (ghosts[name].mode === Mode.Frightened) return eatGhost(name)
  round.caughtBy = name
  round.isOver = true
}

function eat(): void {
  round.eatenTile = pacman.tile
  if (food[pacman.tile] === Food.Dot) {
    stallToEat(2)
    award(10)
    emit(GameEvent.AteDot)
  } else {
    stallToEat(7)
    award(50)
    emit(GameEvent.AteEnergizer)
    ghostEatenPause.ghostsEaten = 0
    startFright()
  }
  food[pacman.tile] = Food.None
  if (++player.dotsEaten === maze.foodCount) round.isOver = true
  creditDot()
  showFruitIfDue()
}
