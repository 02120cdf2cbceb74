import { unpackColumns } from "./columns"
import { emit, GameEvent } from "./events"
import { FIELD_COLUMNS, FIELD_TILES, MAZE_COLUMNS, HIDDEN_COLUMNS } from "./geometry"
import { hardLevelOf } from "./levels"
import { maze, setup } from "./setup"

/** The state that a player keeps between lives, and while the other player has a turn. */
export class Player {
  score = 0
  dotsEaten = 0
  /** This includes the life that is being played. */
  lives = 0
  level = 0
  hasExtraLife = false
  fruitsShown = 0
  /** For each ghost, the dots that have been counted towards its leaving the house. */
  houseDots = Buffer.alloc(4)
  usesGlobalCounter = false
  food = Buffer.alloc(FIELD_TILES)
  /** The level whose speeds and timings apply. In a hard game it is ahead of `level`, which decides the fruit. */
  ruleLevel = 0
}

export const players = [new Player(), new Player()]
export let playerIndex = 0
export let player = players[0]
export let food = player.food

export function giveTurnTo(index: number): void {
  playerIndex = index
  player = players[index]
  food = player.food
}

export function startLevel(level: number): void {
  player.level = level
  player.ruleLevel = setup.choices.hard ? hardLevelOf(level) : level
  player.dotsEaten = 0
  player.fruitsShown = 0
  player.usesGlobalCounter = false
  player.houseDots.fillAt(0, 4, 0)
  unpackColumns(
    maze.table,
    maze.foodStart,
    FIELD_COLUMNS,
    food,
    HIDDEN_COLUMNS,
    HIDDEN_COLUMNS + MAZE_COLUMNS,
  )
}

export function resetPlayers(): void {
  for (let index = players.length - 1; index >= 0; index--) {
    giveTurnTo(index)
    player.score = 0
    player.lives = index < setup.choices.players ? setup.choices.lives : 0
    player.hasExtraLife = setup.choices.bonus === 0
    if (player.lives) startLevel(setup.choices.level)
  }
}

export function award(points: number): void {
  player.score += points
  emit(GameEvent.Scored)
  if (player.hasExtraLife || player.score < setup.choices.bonus) return
  player.hasExtraLife = true
  player.lives++
  emit(GameEvent.ExtraLife)
}
