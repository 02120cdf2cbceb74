/** Copies the firmware's game into this process's own engine, where tools can read it. This module also runs in the browser. */
import { newGame } from "../../src/engine/game"
import { Maze } from "../../src/engine/maze"
import { Temper } from "../../src/engine/setup"
import { restoreGame } from "../../src/engine/snapshot"
import { Machine } from "./machine"

/** What a build's menu counts along. */
export interface Content {
  mazes: Maze[]
  tempers: Temper[]
}

/** The machine must have begun a game. Its game stands still for the frame that this takes. */
export function mirrorEngine(machine: Machine, { mazes, tempers }: Content): void {
  const parts = machine.askForSnapshot()
  const choices = { ...machine.options }
  newGame({ choices, maze: mazes[choices.maze], temper: tempers[choices.temper] })
  // The firmware's tables may have room for a larger maze than this one.
  restoreGame(Buffer.from(parts.pop()!), (table) => table.set(parts.shift()!.subarray(0, table.length)))
}
