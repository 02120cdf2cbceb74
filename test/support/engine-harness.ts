/**
 * A program for the VM that contains only the engine. The host steps it, and it reports its state after each
 * frame.
 */
import * as ds from "@devicescript/core"
import { newGame, stepGame } from "../../src/engine/game"
import { Maze } from "../../src/engine/maze"
import { round } from "../../src/engine/round"
import { restoreGame, saveGame, snapshotBytes } from "../../src/engine/snapshot"
import { mazeAt } from "../../src/tables/mazes"
import { temperAt } from "../../src/tables/tempers"
import { askHost, tellHost } from "../../src/platform/link"
import { engineState } from "./engine-state"

/** Plays a few frames with other moves and then restores a snapshot, which must leave no trace. */
function takeDetour(): void {
  const snapshot = Buffer.alloc(snapshotBytes())
  saveGame(snapshot)
  for (let frame = 0; frame < 9; frame++) stepGame(frame & 3)
  restoreGame(snapshot)
}

/** The tour goes through the four built-in mazes in order. */
function mazeOnTour(stage: number): Maze {
  return mazeAt(stage & 3)
}

while (true) {
  const { newChoices: choices, stick } = askHost("step", null)
  if (choices) newGame({ choices, maze: mazeAt(choices.maze), temper: temperAt(choices.temper), mazeOnTour })
  if (round.frame % 100 === 50) takeDetour()
  stepGame(stick)
  tellHost("state", engineState())
  await ds.sleep(1)
}
