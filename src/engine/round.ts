/** One frame of play, in the arcade's order. A round lasts until Pac-Man is caught or clears the maze. */
import { resetBrains, searchingGhosts } from "./brains/index"
import { think } from "./brains/routes"
import { emit, GameEvent } from "./events"
import { eatFruit, fruitPosition, offerFruit, removeFruit } from "./fruit"
import { ONE_X } from "./geometry"
import {
  blinky,
  clyde,
  getEaten,
  Ghost,
  ghosts,
  ghostsEaten,
  ghostsIndoors,
  haunted,
  inky,
  Mood,
  Name,
  pinky,
  Place,
  resetGhosts,
} from "./ghost"
import { countersChanged, creditDot, moveIndoors, releaseByDots, resetHouse, runIdleTimer } from "./house"
import { Food } from "./maze"
import { countFrightDown, frightTicks, resetMoods, runMoodClock, startFright, testElroy } from "./moods"
import { ghostClock } from "./pace"
import { chew, chewing, movePacman, pacman, resetPacman } from "./pacman"
import { award, food, player } from "./player"
import { seedRandom } from "./random"
import { forgetPlanners, makePlans, moveEyes, plannerCount, stepGhost } from "./roaming"
import { maze, setup } from "./setup"

export enum Outcome {
  Playing,
  Caught,
  Cleared,
}

const FEAST_BEATS = 10
const FEAST_NOT_STARTED = -1
/** 0 to 3 pixels on both axes. */
const REACH_BITS = 0x0303

/** Frames of this round so far. */
export let roundFrame = 0
/** The ghost just eaten, while play stands still to show its points. */
export let feast: Ghost | null = null
/** Ghosts eaten on this energizer. */
export let ghostsCaught = 0
/** The tile of the last dot or energizer eaten. */
export let eatenTile = 0

let feastBeats = 0
let outcome = Outcome.Playing

export function resetRound(): void {
  roundFrame = 0
  feast = null
  outcome = Outcome.Playing
  seedRandom(setup.seed)
  resetPacman()
  resetGhosts()
  resetHouse()
  resetMoods()
  resetBrains()
  removeFruit()
  forgetPlanners()
}

export function playFrame(stick: number): Outcome {
  roundFrame++
  tick(stick)
  if (outcome !== Outcome.Caught) tick(stick)
  if (outcome === Outcome.Caught) return outcome

  runIdleTimer()
  if (ghostsIndoors) if (!(roundFrame & 1 || feast)) moveIndoors()
  runMoodClock()
  if (plannerCount) makePlans()
  // Every other frame is left free to draw a crowd, and one in which he eats has enough to do.
  if (searchingGhosts) if (!chewing) think((roundFrame & 1) === 1)
  return outcome
}

function tick(stick: number): void {
  if (ghostsEaten) moveEyes()
  if (feast) return continueFeast(feast)
  if (haunted[pacman.tile] | frightTicks) if (collide()) return

  if (movePacman(stick)) {
    if (food[pacman.tile]) eat()
    if (pacman.position === fruitPosition) eatFruit()
  }
  if (countersChanged) testElroy()

  const due = 1 << ~ghostClock.ticks++
  if (blinky.steps & due) stepGhost(blinky)
  if (pinky.steps & due) stepGhost(pinky)
  if (inky.steps & due) stepGhost(inky)
  if (clyde.steps & due) stepGhost(clyde)

  if (frightTicks) countFrightDown()
  if (countersChanged) releaseByDots()
}

function eat(): void {
  eatenTile = pacman.tile
  if (food[eatenTile] === Food.Dot) {
    chew(2)
    award(10)
    emit(GameEvent.AteDot)
  } else {
    chew(7)
    award(50)
    emit(GameEvent.AteEnergizer)
    ghostsCaught = 0
    startFright()
  }
  food[eatenTile] = Food.None
  if (++player.dotsEaten === maze.foodCount) outcome = Outcome.Cleared
  creditDot()
  offerFruit()
}

/** Sharing a tile is a hit, so actors that swap tiles within one tick pass through each other. */
function collide(): boolean {
  const tile = pacman.tile
  if (haunted[tile]) {
    for (let name = Name.Clyde; name >= Name.Blinky; name--) {
      if (ghosts[name].tile === tile) if (hit(ghosts[name])) return true
    }
  }
  if (!frightTicks) return false
  // In fright a ghost up to three pixels to his left and below him is a hit as well.
  const corner = pacman.position - 3 * ONE_X
  if (!((clyde.position - corner) & ~REACH_BITS)) if (hit(clyde)) return true
  if (!((inky.position - corner) & ~REACH_BITS)) if (hit(inky)) return true
  if (!((pinky.position - corner) & ~REACH_BITS)) if (hit(pinky)) return true
  if (!((blinky.position - corner) & ~REACH_BITS)) return hit(blinky)
  return false
}

function hit(ghost: Ghost): boolean {
  if (ghost.place >= Place.Eyes) return false
  if (ghost.mood === Mood.Frightened) {
    feast = ghost
    feastBeats = FEAST_NOT_STARTED
    award(200 << ghostsCaught)
    ghostsCaught++
    emit(GameEvent.AteGhost | GameEvent.GhostChanged)
  } else {
    outcome = Outcome.Caught
  }
  return true
}

function continueFeast(ghost: Ghost): void {
  if (feastBeats === FEAST_NOT_STARTED) feastBeats = FEAST_BEATS
  else if (feastBeats === 0) {
    feast = null
    getEaten(ghost)
  }
}

export function beatFeast(): void {
  if (feastBeats > 0) feastBeats--
}
