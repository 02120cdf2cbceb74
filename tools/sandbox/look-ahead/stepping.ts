/** Steps and saves the game that is in the engine, for the library and for looking ahead in the sandbox. */
import { game, Phase, stepGame } from "../../../src/engine/game"
import { CENTRED } from "../../../src/engine/geometry"
import { maze, setup } from "../../../src/engine/setup"
import { saveGame, snapshotBytes } from "../../../src/engine/snapshot"

/** Measuring a snapshot takes as long as saving one, and its size depends only on the setup and the maze. */
let measured: { setup?: unknown; maze?: unknown; bytes: number } = { bytes: 0 }

export function takeSnapshot(): Buffer {
  if (measured.setup !== setup || measured.maze !== maze) measured = { setup, maze, bytes: snapshotBytes() }
  const snapshot = Buffer.allocUnsafe(measured.bytes)
  saveGame(snapshot)
  return snapshot
}

/** Stops early if the round ends, and returns the frames that it played. */
export function playInRound(stick: number, frames: number): number {
  let played = 0
  for (; played < frames && game.phase === Phase.Playing; played++) stepGame(stick)
  return played
}

export function skipPause(): void {
  while (game.phase !== Phase.Playing && game.phase !== Phase.Finished) stepGame(CENTRED)
}

/** Plays frames, and skips any pauses between rounds. */
export function play(stick: number, frames: number): void {
  for (let left = frames; left && game.phase === Phase.Playing; skipPause()) left -= playInRound(stick, left)
}
