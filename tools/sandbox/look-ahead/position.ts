/**
 * A position is the whole game at the moment of a question,. It may come from this process's
 * engine or from the VM's. Looking ahead borrows this process's engine to play on from it.
 */
import { brainOf } from "../../../src/engine/brains/current-target"
import { planTurn } from "../../../src/engine/brains/index"
import { sharedSearch } from "../../../src/engine/brains/routes"
import { PositionPart, Question } from "../../../src/engine/brains/user/hosted"
import { emit, pendingEvents } from "../../../src/engine/events"
import { newGame } from "../../../src/engine/game"
import { ghosts } from "../../../src/engine/ghost"
import { Maze } from "../../../src/engine/maze"
import { playerIndex, players } from "../../../src/engine/player"
import { seedRandom } from "../../../src/engine/random"
import { currentPlanners, setPlanners } from "../../../src/engine/roaming"
import { maze as mazeInPlay, setup, Setup, useMaze, useSetup } from "../../../src/engine/setup"
import { restoreGame, saveGame, snapshotBytes } from "../../../src/engine/snapshot"
import { BUILT_IN_BRAINS } from "../../content/built-in-brains"

export interface Position extends PositionPart {
  /** Each of the engine's large tables, and then a snapshot of everything else, in base 64. */
  snapshot: string[]
  mazeOnTour: Setup["mazeOnTour"]
}

/** Only a file that can look ahead is given the position. */
export interface FullQuestion extends Question {
  position?: Position
}

const ARCADE_BRAIN = 0

export function encodePart(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("base64")
}

export function snapshotInParts(): string[] {
  const parts: string[] = []
  const keep = (table: Buffer): void => void parts.push(encodePart(table))
  const rest = Buffer.alloc(snapshotBytes(keep))
  saveGame(rest, keep)
  return [...parts, encodePart(rest)]
}

function restoreFromParts(snapshot: string[]): void {
  const parts = snapshot.map((part) => Buffer.from(part, "base64"))
  // A table is sized for the largest maze that its engine has seen, so it may be longer than ours.
  restoreGame(parts.pop()!, (table) => table.set(parts.shift()!.subarray(0, table.length)))
}

/**
 * Returns a function that puts the engine back as it is now. A brain is asked in the middle of a frame, so
 * that takes more than a snapshot.
 */
export function borrowEngine(): () => void {
  if (!setup) return () => {}
  const [lent, maze, brains, { searchers }] = [setup, mazeInPlay, [...brainOf], sharedSearch]
  const [snapshot, events, planners] = [snapshotInParts(), pendingEvents, currentPlanners()]
  return () => {
    newGame({ ...lent, choices: { ...lent.choices, ghosts: ARCADE_BRAIN } })
    useSetup(lent)
    useMaze(maze)
    brainOf.splice(0, Infinity, ...brains)
    sharedSearch.searchers = searchers
    restoreFromParts(snapshot)
    emit(events)
    setPlanners(planners)
  }
}

/** Puts a position in the engine, with the arcade's brain in place of a user's, and with other random numbers. */
export function loadPosition(position: Position, maze: Maze, { round, frame }: Question): void {
  const isUsers = position.choices.ghosts >= BUILT_IN_BRAINS.length
  const choices = { ...position.choices, ...(isUsers && { ghosts: ARCADE_BRAIN }) }
  // The real seed is needed here, because `random-each` deals out its brains by it.
  newGame({ choices, maze, temper: position.temper, mazeOnTour: position.mazeOnTour })
  // A snapshot holds the search only if some ghost searches.
  sharedSearch.searchers = position.searchers
  restoreFromParts(position.snapshot)
  if (choices.players === 1) players[1 - playerIndex].lives = 0
  if (isUsers) {
    sharedSearch.searchers = 0
    for (const ghost of ghosts) ghost.target = 0
  }
  // Each later round starts from the seed too. No real game has a negative one.
  choices.seed = ~(((round & 0x3ff) << 20) + frame + 1)
  seedRandom(choices.seed)
  for (const name of position.unplanned) ghosts[name].plan = planTurn(ghosts[name])
}
