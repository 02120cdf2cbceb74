/** The bonus fruit: when it appears, when it goes, and what eating it scores. */
import { emit, GameEvent } from "./events"
import { WITHIN_TILE_X, WITHIN_TILE_Y } from "./geometry"
import { ARCADE_FOOD, FRUIT_POINTS, fruitOf } from "./levels"
import { award, player } from "./player"
import { maze } from "./setup"

const DOTS_FOR_FRUIT = [70, 170]
const FRUIT_SECONDS = 10
const POINTS_TENTHS = 20
export const NOWHERE = -1
const EXACTLY = -1
const TO_THE_TILE = ~(WITHIN_TILE_X | WITHIN_TILE_Y)

/** @record */
export const fruit = {
  position: NOWHERE,
  /** The bits of Pac-Man's position that must match the fruit's for him to eat it. */
  matchMask: EXACTLY,
  secondsLeft: 0,
  /** While this counts down, the fruit's points are shown in its place. */
  pointsTenthsLeft: 0,
}

export function removeFruit(): void {
  fruit.position = NOWHERE
  fruit.pointsTenthsLeft = fruit.secondsLeft = 0
  emit(GameEvent.FruitChanged)
}

/**
 * Shows a fruit if enough dots have been eaten. The arcade's dot counts are scaled to the maze's total.
 * @inline
 */
export function showFruitIfDue(): void {
  const shown = player.fruitsShown
  if (shown === DOTS_FOR_FRUIT.length) return
  if (player.dotsEaten * ARCADE_FOOD < DOTS_FOR_FRUIT[shown] * maze.foodCount) return
  removeFruit()
  player.fruitsShown++
  fruit.position = maze.fruit
  fruit.matchMask = maze.fruitIsOnTurn ? TO_THE_TILE : EXACTLY
  fruit.secondsLeft = FRUIT_SECONDS
}

/** @inline */
export function isOnFruit(position: number): boolean {
  return !((position ^ fruit.position) & fruit.matchMask)
}

export function eatFruit(): void {
  removeFruit()
  fruit.pointsTenthsLeft = POINTS_TENTHS
  award(FRUIT_POINTS[fruitOf(player.level)])
  emit(GameEvent.AteFruit)
}

/**
 * Called on each tenth of a second. As in the arcade, the fruit disappears on a whole second of the game's
 * clock, whenever it appeared.
 * @inline
 */
export function countFruitDown(wholeSecond: boolean): void {
  if (fruit.pointsTenthsLeft) {
    if (--fruit.pointsTenthsLeft === 0) removeFruit()
  } else if (wholeSecond && fruit.secondsLeft && --fruit.secondsLeft === 0) {
    removeFruit()
  }
}
