import { readFileSync } from "node:fs"
import { newGame, Phase, game, stepGame } from "../../src/engine/game"
import { CENTRED, tileAt } from "../../src/engine/geometry"
import { enterTile } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { setupFor } from "../../tools/content/game-setup"
import { parseStickFile } from "../../tools/content/stick-file"

export const REFERENCE_GAMES = Array.from({ length: 10 }, (_, index) => `game${index + 1}`)

export function referenceGame(name) {
  const path = `test/fixtures/games/${name}`
  const [header, ...rows] = readFileSync(`${path}.csv`, "utf8").trim().split(/\r?\n/)
  return { file: parseStickFile(readFileSync(`${path}.stick`, "utf8"), name), header, rows }
}

/** Keeps only the rows for the frames that the reference has sampled. */
export function rowsLike(reference, rows) {
  const keyOf = (row) => row.split(",", 2).join()
  const keys = new Set(reference.map(keyOf))
  return rows.filter((row) => keys.has(keyOf(row)))
}

export function step(frames, stick = CENTRED) {
  for (let frame = 0; frame < frames; frame++) stepGame(stick)
}

/** Steps the game until `done` is true, and returns the frames that it took. */
export function stepUntil(done, stick = CENTRED) {
  for (let frames = 0; frames < 20_000; frames++) {
    if (done()) return frames
    stepGame(stick)
  }
  throw new Error(`never: ${done}`)
}

export function beginPlay(choices = {}, maze = undefined) {
  newGame(setupFor(choices, maze))
  stepUntil(() => game.phase === Phase.Playing)
}

/** Returns the centre of a tile, given as a column and row of the arcade's screen. */
export function screenTile(column, row) {
  return (((column + 2) * 8 + 3) << 8) | ((row - 3) * 8 + 4)
}

export function putPacman(position, heading) {
  Object.assign(pacman, { position, heading, tile: tileAt(position) })
}

export function putGhost(ghost, position, heading) {
  Object.assign(ghost, { position, heading, plan: heading, nextTile: tileAt(position) })
  enterTile(ghost)
}
