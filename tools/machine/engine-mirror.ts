/** Copies the firmware's game into this process's own engine, where tools can read it. This module also runs in the browser. */
import { BRAINS } from "../../src/engine/brains/catalogue"
import { hostedBrain } from "../../src/engine/brains/own/hosted"
import { brainMemory } from "../../src/engine/brains/own/memory"
import { newGame } from "../../src/engine/game"
import { Maze } from "../../src/engine/maze"
import { Temper } from "../../src/engine/setup"
import { restoreGame } from "../../src/engine/snapshot"
import { ScreenId } from "../../src/screens/screen"
import { Machine } from "./machine"
import { drawCoachOver } from "./reference/overlay"

/** What a build's menu counts along. */
export interface Content {
  mazes: Maze[]
  tempers: Temper[]
}

/** The machine must be in a game, and taking snapshots. */
export function mirrorEngine(
  { snapshot, options, maze, cartridge }: Machine,
  { mazes, tempers }: Content,
): void {
  const parts = [...snapshot]
  // The copy is never played on, so of a tour it needs only the maze in view.
  const choices = { ...options, maze, tour: 0 }
  const hosted = cartridge.userCode?.brains.find(
    ({ name }) => name === cartridge.catalogue.ghosts[choices.ghosts],
  )
  const before = { brains: [...BRAINS], isUsed: brainMemory.isUsed }
  // The copy is only read, so its brain is never asked. Only a hosted brain's game has a ticket in its snapshot.
  if (hosted) BRAINS[choices.ghosts] = hostedBrain(hosted.name, hosted.kind, refuseQuestion)
  brainMemory.isUsed = hosted !== undefined
  newGame({ choices, maze: mazes[choices.maze], temper: tempers[choices.temper] })
  // The firmware's tables may have room for a larger maze than this one.
  restoreGame(Buffer.from(parts.pop()!), (table) => table.set(parts.shift()!.subarray(0, table.length)))
  BRAINS.splice(0, Infinity, ...before.brains)
  brainMemory.isUsed = before.isUsed
}

function refuseQuestion(): never {
  throw new Error("a copy of the firmware's game cannot be played on")
}

/** What the player is to see: the panel, and over it the coach's marks if the firmware has left them to us. */
export function pictureWithMarks(machine: Machine, content: Content): Uint16Array {
  const { panel, screen, coached, hostDrawsMarks, cartridge } = machine
  if (
    !coached ||
    !hostDrawsMarks ||
    !panel.showing ||
    (screen !== ScreenId.Play && screen !== ScreenId.Retry)
  )
    return panel.picture()
  mirrorEngine(machine, content)
  return drawCoachOver(panel.picture(), cartridge.board.panel)
}
