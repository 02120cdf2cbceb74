import { expect, test } from "vitest"
import { newGame, stepGame } from "../../src/engine/game"
import { CENTRED } from "../../src/engine/geometry"
import { restoreGame, saveGame, snapshotBytes } from "../../src/engine/snapshot"
import { botGame } from "../../tools/lab/play-bot"
import { setupFor } from "../../tools/content/game-setup"
import { engineState } from "../support/engine-state"

test.each([
  { seed: 1 },
  { ghosts: "pack", maze: "orchard" },
  { ghosts: "team", maze: "lattice", level: 5, players: 2 },
  { ghosts: "random-each", temper: "moody", seed: 9 },
  { ghosts: "team", temper: "junior", fast: 1, hard: 1, level: 2, players: 2, tour: ["lattice"] },
])("a game with %o continues the same way from any snapshot, whatever was played in between", (choices) => {
  const frames = []
  for (const stick of botGame(setupFor(choices), 3, 5000)) {
    const snapshot = frames.length % 97 ? undefined : Buffer.alloc(snapshotBytes())
    if (snapshot) saveGame(snapshot)
    frames.push({ stick: stick ?? CENTRED, state: engineState().join(), snapshot })
  }
  newGame(setupFor(choices))
  for (const [at, { snapshot }] of [...frames.entries()].reverse()) {
    if (!snapshot) continue
    restoreGame(snapshot)
    const rest = frames.slice(at + 1, at + 400)
    expect(rest.map(({ stick }) => (stepGame(stick), engineState().join()))).toEqual(
      rest.map(({ state }) => state),
    )
  }
})
