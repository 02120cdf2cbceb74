/** Brains and bots can look ahead on the real rules with clone(). */
import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { pendingEvents } from "../../src/engine/events"
import { game, Phase } from "../../src/engine/game"
import { player } from "../../src/engine/player"
import { rng } from "../../src/engine/random"
import { fitForBoard } from "../../tools/compiler/board-brains/fit"
import { setupFor } from "../../tools/content/game-setup"
import { botGame } from "../../tools/lab/play-bot"
import { playerClass, useBrains } from "../../tools/sandbox/in-engine"
import { startBot, startBrain } from "../../tools/sandbox/start"
import { engineState } from "../support/engine-state"

const IMPORT = 'import { clone, exits, frame, pacman } from "dotcade/brain"\n'
const file = (body) => ({ name: "mine", path: "mine.ts", text: IMPORT + body })
const traceOf = (frames) => Array.from(frames, () => [...engineState(), rng.state, pendingEvents].join())

async function botPlay(body, choices = {}, frames = 900) {
  const logs = []
  const bot = playerClass(await startBot(file(body)), { onLog: ({ text }) => logs.push(text) })
  return { logs, trace: traceOf(botGame(setupFor(choices), 1, frames, bot)) }
}

const SEEN = `import * as view from "dotcade/brain"
  const seen = ({ score, lives, level, pacman, ghost, dots, energizers, hasDot, mode, frightLeft, fruit, frame }) =>
    JSON.stringify([score, lives, level, pacman(), [0, 1, 2, 3].map(ghost), dots(), energizers(),
      hasDot({ x: 9, y: 23 }), mode(), mode(1), frightLeft(), fruit(), frame()])\n`

test.each(["arcade", "team", "pack"])(
  "with %s ghosts, what a bot foresees is what happens",
  async (ghosts) => {
    const body = `${SEEN}let foreseen = []
    export function steer() {
      if (foreseen[frame()]) console.log(foreseen[frame()] === seen(view))
      const next = clone()
      foreseen = []
      for (let n = 0; n < 6; n++) foreseen[next.step(1).frame()] = seen(next)
      return 1
    }`
    const { logs, trace } = await botPlay(body, { ghosts })
    expect([logs.length > 50, new Set(logs)]).toEqual([true, new Set(["true"])])
    expect(trace).toEqual((await botPlay("export const steer = () => 1", { ghosts })).trace)
  },
)

test.each([
  ["target", "export function target(me) { LOOK; return pacman() }"],
  ["searches", "export const searches = true\nexport function target(me) { LOOK; return pacman() }"],
  ["turn", "export function turn(me) { LOOK; return exits(me)[0] }"],
])("a brain with %s plays the same game whether or not it looks ahead", async (_, body) => {
  const look = `for (const way of clone().ghostTurns(me.name)) clone().turnGhost(me.name, way).step(0, 300)
    for (let n = 0, next = clone(); n < 4; n++)
      if (next.step(null, 6).round === clone().round && !next.isOver && next.isWall(next.ghost(me.name))) throw n`
  const traces = []
  for (const text of [look, ""]) {
    useBrains([await startBrain(file(body.replace("LOOK", text)))])
    const choices = { ghosts: "mine", level: 5, players: 2, tour: ["orchard", "lattice"] }
    traces.push(traceOf(botGame(setupFor(choices), 1, 1500)))
  }
  expect(traces[0]).toEqual(traces[1])
})

test("a user's ghosts follow the arcade's targets there, unless a turn is chosen", async () => {
  const body = `export function steer() {
    if (frame()) return 1
    console.log(JSON.stringify(clone().step(1, 700).ghost(1)))
    const next = clone()
    while (next.ghostTurns(0).length < 2) next.step(1)
    console.log(next.ghostTurns(0).every((way) => next.clone().turnGhost(0, way).step(1, 14).ghost(0).heading === way))
    return 1
  }`
  useBrains([await startBrain(file("export const searches = true, target = (me) => me.corner"))])
  const { logs } = await botPlay(body, { ghosts: "mine" }, 300)
  expect(logs).toEqual([(await botPlay(body, {}, 300)).logs[0], "true"])
})

test("a bot that looks ahead leaves a user's brain, its memory and its random numbers alone", async () => {
  const brain = `let asked = 0
    export const searches = true, target = () => ({ x: ++asked % 28, y: 30 * Math.random() })`
  useBrains([await startBrain(file(brain))])
  const steer = (look) => `export function steer() { ${look}; return (frame() >> 6) & 3 }`
  const play = async (look) => (await botPlay(steer(look), { ghosts: "mine" }, 1500)).trace
  expect(await play("clone().step(0, 200)")).toEqual(await play(""))
})

test("each position and each frame counts towards the limit", async () => {
  const stepsFor = async (positions, frames) => {
    const body = `for (let n = 0; n < ${positions}; n++) clone().step(1, ${frames})`
    const bot = await startBot(file(`export function steer() { ${body}; return 1 }`))
    let used
    Array.from(botGame(setupFor({}), 1, 1, playerClass(bot, { onDecision: ({ steps }) => (used = steps) })))
    return used
  }
  const least = await stepsFor(10, 10)
  // The docs give both figures.
  expect(((await stepsFor(110, 10)) - least) / 100 / 18_000).toBeCloseTo(1, 1)
  expect(((await stepsFor(10, 90)) - least) / 10 / 80).toBeCloseTo(100, -1)
})

test("the seed makes no difference to what is foreseen, in this round or the next", async () => {
  const body = `export function steer() {
    if (!frame()) for (let next = clone(); next.round < 3; ) console.log(JSON.stringify(next.step(1, 600).ghost(0)))
    return 1
  }`
  const [one, other] = [
    await botPlay(body, { ghosts: "random", seed: 1 }),
    await botPlay(body, { ghosts: "random", seed: 2 }),
  ]
  expect(one.trace).not.toEqual(other.trace)
  expect([one.logs.length > 1, one.logs]).toEqual([true, other.logs])
})

test.each([
  ["clone().step()", "the stick must be"],
  ["clone().step(NaN)", "the stick must be"],
  ["clone().step(0, 1.5)", "the number of frames must be"],
  ["clone().turnGhost(2, 0)", "Inky cannot turn Up: it is in the house"],
  ["(globalThis.kept ??= clone()).step(0)", "only in the decision that made it"],
  ["for (const next = clone(); ; ) next.step(0, 100000)", "did not return within"],
])("%s fails on its line, and leaves the game alone", async (code, message) => {
  const failures = []
  const bot = await startBot(file(`export function steer() {\n${code}\nreturn 1 }`))
  const looker = playerClass(bot, { onFailure: (failure) => failures.push(failure.message) })
  for (const frames = botGame(setupFor({}), 1, 400, looker); !failures.length && !frames.next().done;);
  expect(failures[0]).toMatch(new RegExp(`line [23]: .*${message}`))
  expect([game.phase, game.rounds, player.lives]).toEqual([Phase.Playing, 1, 3])
})

test("the top of a file cannot look ahead, and nor can a board", async () => {
  await expect(startBot(file("clone()\nexport const steer = () => 0"))).rejects.toThrow(
    "only from a function",
  )
  const brain = await startBrain(file("export function target() { return clone().pacman() }"))
  expect(() => fitForBoard(brain)).toThrow(
    /line 1: a board cannot run "clone"; only a computer can look ahead/,
  )
})

test("an expectimax bot eats most of a maze", async () => {
  const text = readFileSync("test/fixtures/brains/expectimax-bot.ts", "utf8")
  const bot = playerClass(await startBot({ name: "bot", path: "bot.ts", text }))
  Array.from(botGame(setupFor({}), 1, 3000, bot))
  expect(player.score).toBeGreaterThan(1800)
})
