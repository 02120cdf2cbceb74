/** Brains and bots look ahead from the firmware's game just as they do from Node's. */
import { afterEach, expect, test } from "vitest"
import { game, Phase } from "../../src/engine/game"
import { blinky, ghostCounts, ghosts, Mode } from "../../src/engine/ghost"
import { restoreGame } from "../../src/engine/snapshot"
import { SNAPSHOT_PART_WANTED } from "../../src/screens/host/messages"
import { SECONDS } from "../../src/screens/screen"
import { ARCADE_GAME } from "../../tools/content/choices"
import { setupFor } from "../../tools/content/game-setup"
import { recordFrame } from "../../tools/content/stick-file"
import { recordBotGame } from "../../tools/lab/bot-game"
import { botGame } from "../../tools/lab/play-bot"
import { replay } from "../../tools/lab/replay"
import { Game } from "../../tools/library/game"
import { playerClass, useBrains } from "../../tools/sandbox/in-engine"
import { snapshotInParts } from "../../tools/sandbox/look-ahead/position"
import { takeSnapshot } from "../../tools/sandbox/look-ahead/stepping"
import { engineState } from "../support/engine-state"
import { simulatorWith, stateOf, statesInNode } from "../support/hosted-code"

const AIMS_AT_THE_FUTURE = "export const target = () => clone().step(1, 40).pacman()"
const outcomesOf = ({ userCode, moment }, kind) => [...userCode.outcomes[kind].before(moment)]

afterEach(() => useBrains([]))

test("all four ghosts can look ahead in one frame", async () => {
  const [from, to] = [480, 700]
  const { simulator } = await simulatorWith(`${AIMS_AT_THE_FUTURE}
    import { ALL_MODES, exits } from "dotcade/brain"
    export const modes = ALL_MODES, scatter = target, flee = (me) => exits(me)[target().y & 1]`)
  const file = recordBotGame({ ghosts: "mine", players: 2 }, 1, to)
  await simulator.openReplay(file, "game.stick")
  const { machine } = simulator.replayer

  // Ghosts that start in the same place and share a target come to every junction together.
  const frames = replay(file, setupFor(file.choices))
  for (let step = 0; step < from; step++) frames.next()
  for (const ghost of ghosts) {
    Object.assign(ghost, blinky, { name: ghost.name, pace: ghost.pace })
    Object.assign(ghost.pace, blinky.pace, { phases: ghost.pace.phases, patterns: ghost.pace.patterns })
    ghost.pace.phases.set(blinky.pace.phases)
  }
  ghostCounts.inHouse = 0
  restoreGame(takeSnapshot())
  const parts = snapshotInParts().map((part) => Buffer.from(part, "base64"))
  parts.unshift(parts.pop())
  for (let step = from; step < to; step++) frames.next()
  const inNode = engineState().join()

  machine.vm.onBytes(SNAPSHOT_PART_WANTED, () => parts.shift())
  machine.ask({ kind: "seek", fromStep: from, toStep: from })
  machine.userCode.outcomes.forgetAfter(machine.moment)
  machine.pause(false)
  while (machine.steps < to) machine.runFrame()
  expect(stateOf(machine)).toBe(inNode)
  const asked = outcomesOf(machine, "decisions").map(({ moment }) => moment.frame)
  expect(Math.max(...asked.map((frame) => asked.filter((other) => other === frame).length))).toBe(4)
})

test("on a tour, a copy that clears the maze sees the next one", async () => {
  const LOOK = `(game) => JSON.stringify([game.dots().length, game.neighbours(game.dots()[40]),
    game.exits(game.pacman()), game.dots().filter(game.isWall), game.distance(game.pacman(), game.dots()[0]),
    game.route(game.pacman(), game.dots()[9])])`
  const { simulator } = await simulatorWith(`export const searches = true
    export function target(me) {
      const now = clone()
      for (const way of dots().length < 5 ? [0, 1, 2, 3] : []) {
        const next = now.clone()
        for (let frames = 0; frames < 60 && next.level === 2; frames++) next.step(way)
        if (next.level > now.level) console.log((${LOOK})(next), now.isWall(now.pacman()))
      }
      return me.corner
    }`)
  const choices = { ghosts: "mine", level: 2, temper: "junior", maze: "seedling", tour: ["lattice"] }
  const file = recordBotGame(choices, 1, 100 * SECONDS)
  const states = statesInNode(file)
  await simulator.openReplay(file, "game.stick")
  const { machine, length } = simulator.replayer
  simulator.replayer.seek(length)
  expect(stateOf(machine)).toBe(states.at(-1))
  const seen = outcomesOf(machine, "logs").flatMap(({ logs }) => logs.map(({ text }) => text))
  useBrains([])
  expect(new Set(seen)).toEqual(new Set([`${eval(LOOK)(new Game({ maze: "lattice" }))} false`]))
})

test.each(["pack", "team", "mine"])("a bot that looks ahead against %s plays Node's game", async (ghosts) => {
  const text = `export function steer(me) {
    const ways = neighbours(me), next = clone().step(me.heading, 90)
    return ways[[0, 1, 2, 3].reduce((sum, name) => sum + next.ghost(name).x + 2, 0) % ways.length].heading
  }`
  const { simulator, until, bot } = await simulatorWith(AIMS_AT_THE_FUTURE, text)
  const machine = simulator.playerMachine
  until(() => machine.backlight)
  const options = machine.optionsFor({ ...ARCADE_GAME, ghosts, level: 5 })
  machine.ask({ kind: "start", options, halfCredits: 0 })
  until(() => machine.moment.round === 2 && machine.phase === Phase.Caught)
  const inNode = { rounds: [] }
  for (const stick of botGame(setupFor(machine.recording.choices), 0, Infinity, playerClass(bot)))
    if (stick !== undefined && game.rounds < 3) recordFrame(inNode, game.rounds, stick)
  expect([machine.brainFailure, machine.recording.rounds]).toEqual([undefined, inNode.rounds])
})

test.each([
  ["target", "export const target = aim"],
  ["searches", "export const target = aim, searches = true"],
  ["turn", "export const turn = flee"],
])("a brain with %s and ALL_MODES plays Node's game, through seeks", async (_, chase) => {
  const { simulator } = await simulatorWith(`import { ALL_MODES, exits } from "dotcade/brain"
    export const modes = ALL_MODES
    let asked = 0
    const aim = () => clone().step(++asked & 3, 30).pacman()
    export const scatter = (me) => ({ x: aim().x, y: 7 * me.name })
    export const flee = (me) => exits(me)[(aim().x + 2) % exits(me).length]
    ${chase}`)
  const file = recordBotGame({ ghosts: "mine" }, 1, 40 * SECONDS)
  const states = statesInNode(file)
  await simulator.openReplay(file, "game.stick")
  const { replayer } = simulator
  for (const step of [1500, 500, replayer.length]) {
    replayer.seek(step)
    expect(stateOf(replayer.machine)).toBe(states[step])
  }
  const modes = outcomesOf(replayer.machine, "decisions").map(({ question }) => question.decides)
  expect(new Set(modes)).toEqual(new Set([Mode.Scatter, Mode.Chase, Mode.Frightened]))
  expect(outcomesOf(replayer.machine, "failures")).toEqual([])
})
