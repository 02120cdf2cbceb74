/**
 * A tour is a game whose maze changes every few levels. The level alone decides the maze, so two players on
 * different levels each come back to their own.
 */
import { prepareRoutes } from "./brains/routes"
import { useMaze, setup } from "./setup"

/** Saved games depend on this number. */
const LEVELS_PER_MAZE = 2

/** How many times a tour has changed its maze by this level. */
export function stageOf(level: number): number {
  return Math.idiv(level - 1, LEVELS_PER_MAZE)
}

/** Changes to this level's maze, if the game is a tour. */
export function followTour(level: number): void {
  if (!setup.choices.tour || !setup.mazeOnTour) return
  useMaze(setup.mazeOnTour(stageOf(level)))
  prepareRoutes()
}
