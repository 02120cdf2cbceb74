/** A program for the VM: the engine alone, stepped by the host, reporting its state after each frame. */
import * as ds from "@devicescript/core"
import { newGame, stepGame } from "../../src/engine/game"
import { round } from "../../src/engine/round"
import { restoreGame, saveGame, snapshotBytes } from "../../src/engine/snapshot"
import { firstOrder } from "../../src/generated/game"
import { mazeAt } from "../../src/generated/mazes"
import { temperAt } from "../../src/generated/tempers"
import { readWires, sendNumbers, wire } from "../../src/platform/link"
import { FRAME_TOPIC, Request, Wire } from "../../src/platform/link-protocol"
import { engineState } from "./engine-state"

/** Goes on a few frames by another way, and comes back, which must leave no trace. */
function takeDetour(): void {
  const snapshot = Buffer.alloc(snapshotBytes())
  saveGame(snapshot)
  for (let frame = 0; frame < 9; frame++) stepGame(frame & 3)
  restoreGame(snapshot)
}

const choices = firstOrder()

while (true) {
  readWires()
  if (wire(Wire.Request) === Request.Replay) {
    let at = Wire.Choices
    for (const key in choices) choices[key] = wire(at++)
    newGame({ choices, maze: mazeAt(choices.maze), temper: temperAt(choices.temper) })
  }
  if (round.frame % 100 === 50) takeDetour()
  stepGame(wire(Wire.ReplayStick))
  sendNumbers(FRAME_TOPIC, engineState())
  await ds.sleep(1)
}
