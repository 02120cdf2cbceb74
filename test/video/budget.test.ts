/**
 * A board's speed depends on how many ops and transfers a frame takes, so these tests hold seeded games to a
 * budget of both. The counts include the simulator's link to its host. If a change needs a larger budget, run
 * the bench before raising it.
 */
import { expect, test } from "vitest"
import { game, Phase } from "../../src/engine/game"
import { round } from "../../src/engine/round"
import { Bot } from "../../tools/lab/bot"
import { patternFor } from "../../tools/lab/built-in-pattern"
import { atTitle } from "../support/cabinet"
import { withOpCounter } from "../support/op-counter"

const FRAMES = 1500

async function workOf(order, steer) {
  const [{ machine, operator, run }, counter] = await withOpCounter(atTitle)
  const frames = []
  let before = { ops: 0, transfers: 0 }
  let isOver = false
  run(operator.startGame(order))
  run(operator.play(steer, FRAMES), () => {
    const now = { ops: counter.ops, transfers: machine.transfers }
    if (!isOver && operator.phaseBefore === Phase.Playing && game.phase === Phase.Playing)
      frames.push({ ops: now.ops - before.ops, transfers: now.transfers - before.transfers })
    // In practice the machine rewinds after a catch, but the operator's copy of the game does not, so we stop
    // counting there.
    isOver ||= game.phase === Phase.Caught
    before = now
  })
  const mean = (key) => frames.reduce((sum, frame) => sum + frame[key], 0) / frames.length
  return {
    ops: mean("ops"),
    worstOps: Math.max(...frames.map(({ ops }) => ops)),
    transfers: mean("transfers"),
  }
}

const byBot = () => {
  const bot = new Bot(5)
  return () => bot.steer()
}
const byPattern = () => {
  const { sticks } = patternFor(5)
  return () => sticks[round.frame]
}

test.each([
  ["the arcade game", {}, byBot, { ops: 2470, worstOps: 6200, transfers: 20.7 }],
  [
    "searching ghosts",
    { practice: 21, ghosts: "team", maze: "lattice" },
    byBot,
    { ops: 3520, worstOps: 5300, transfers: 29 },
  ],
  ["the pack", { practice: 21, ghosts: "pack" }, byBot, { ops: 3080, worstOps: 5650, transfers: 30 }],
  [
    "the coach",
    { practice: 21, ghosts: "tracker", maze: "orchard", coach: true },
    byBot,
    { ops: 4820, worstOps: 7850, transfers: 38 },
  ],
  [
    "practice by a pattern",
    { practice: 5, pattern: true },
    byPattern,
    { ops: 3430, worstOps: 7500, transfers: 30.5 },
  ],
])("%s keeps to its budget of work", async (_, order, steering, budget) => {
  const work = await workOf(order, steering())
  for (const [kind, most] of Object.entries(budget)) {
    expect(work[kind], kind).toBeLessThan(most)
    // A budget with a lot to spare would guard nothing, and a very low count would mean that the counter had
    // broken.
    expect(work[kind], kind).toBeGreaterThan(0.8 * most)
  }
})
