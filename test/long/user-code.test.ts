/** Tests users' brains and bots that run on the host and are asked by the firmware. */
import { afterEach, expect, test } from "vitest"
import { game, Phase } from "../../src/engine/game"
import { players } from "../../src/engine/player"
import { Switch } from "../../src/input/switches"
import { PlayedBy } from "../../src/screens/play/game-options"
import { ScreenId, SECONDS } from "../../src/screens/screen"
import { playerClass, useBrains } from "../../tools/sandbox/in-engine"
import { ARCADE_GAME } from "../../tools/content/choices"
import { setupFor } from "../../tools/content/game-setup"
import { recordFrame } from "../../tools/content/stick-file"
import { parseBackup } from "../../tools/firmware/flash/backup"
import { botGame } from "../../tools/lab/play-bot"
import { recordBotGame } from "../../tools/lab/bot-game"
import { lastGameOf, stageGame } from "../../tools/simulator/staging"
import { addBackup } from "../../tools/simulator/shared-store"
import { shows } from "../support/cabinet"
import { simulatorWith, stateOf, statesInNode } from "../support/hosted-code"

/**
 * Each of this brain's answers depends on all the earlier questions, on the dots and on the random numbers.
 */
const REMEMBERS = `const trail = []
export function target(me) {
  trail.push(pacman())
  console.log("question", trail.length)
  return trail.length % 5 ? trail[(dots().length * trail.length) % (trail.length + 1)] ?? pacman() : { x: 28 * Math.random(), y: 20 }
}`
/** This brain's answers depend on the ghosts, the score and Pac-Man in the game that it foresees. */
const LOOKS_AHEAD = REMEMBERS.replace(
  "trail.push(pacman())",
  "const next = clone().step(trail.length & 3, 90), { x, y } = next.ghost(me.name)\n" +
    "trail.push((x + y + next.score / 10) % 2 ? next.pacman() : me.corner)",
)
const BOT_THAT_LOOKS = `export function steer(me) {
  const ways = neighbours(me), next = clone().step(me.heading, 60)
  return ways[(next.ghost(0).x + next.ghost(1).y + next.score / 10 + 2) % ways.length].heading
}`
const BOT =
  "let turns = 0\nexport function steer(me) { const ways = neighbours(me); return ways[(++turns >> 3) % ways.length].heading }"

afterEach(() => useBrains([]))

const logOf = ({ userCode, moment }) =>
  [...userCode.outcomes.logs.before(moment)].map(({ logs }) => logs[0].text).reverse()

test.each([
  ["gives targets", REMEMBERS],
  [
    "keeps its memory on a built-in",
    REMEMBERS.replace("const trail = []", "Math.trail = []").replace("{\n", "{ const { trail } = Math\n"),
  ],
  ["searches", `${REMEMBERS}\nexport const searches = true`],
  ["looks ahead", LOOKS_AHEAD],
  ["looks ahead and searches", `${LOOKS_AHEAD}\nexport const searches = true`],
])(
  "with a brain that remembers and %s, a replay, seeks, a take-over and a rewind all give Node's game",
  async (_, text) => {
    const { simulator, until } = await simulatorWith(text)
    const file = recordBotGame({ ghosts: "mine", level: 5, seed: 9 }, 1, 25 * SECONDS)
    const states = statesInNode(file)
    await simulator.openReplay(file, "game.stick")
    const { replayer } = simulator
    const { machine } = replayer
    expect(replayer.length).toBe(states.length - 1)
    for (const step of [replayer.length, 900, 899, 1300, 700, 1000]) {
      replayer.seek(step)
      expect(stateOf(machine)).toBe(states[step])
    }
    const lines = logOf(machine)
    expect(lines.length).toBeGreaterThan(5)
    expect(lines).toEqual(lines.map((_, index) => `question ${index + 1}`))

    // From here the stick is left alone, so the game differs from the recorded one.
    // Each brain must take over three seconds to catch him, or the rewind would go back to before the take-over.
    replayer.takeOver()
    machine.pause(false)
    const tryUntilCaught = () => {
      const tried = []
      until(() => (tried.push([stateOf(machine), logOf(machine).at(-1)]), machine.screen === ScreenId.Retry))
      return tried
    }
    const first = tryUntilCaught()
    until(() => machine.screen === ScreenId.Play)
    const second = tryUntilCaught()
    expect([first[0][0], second.length]).toEqual([states[1000], 3 * SECONDS + 1])
    expect(second.slice(-first.length)).toEqual(first.slice(-second.length))
    expect(logOf(machine)).toEqual(logOf(machine).map((_, index) => `question ${index + 1}`))
  },
)

test("a long replay with a user's brain leaves room in the heap for every question", async () => {
  const { simulator } = await simulatorWith("export const target = () => pacman()")
  const file = recordBotGame({ ghosts: "mine", seed: 5003 }, 1, 150 * SECONDS)
  const states = statesInNode(file)
  await simulator.openReplay(file, "game.stick")
  simulator.replayer.seek(simulator.replayer.length)
  expect(states.length).toBeGreaterThan(5000)
  expect(stateOf(simulator.replayer.machine)).toBe(states.at(-1))
})

test("on a tour a brain is asked about the maze in play", async () => {
  const { simulator } = await simulatorWith(`${REMEMBERS}\nexport const searches = true`)
  const choices = { ghosts: "mine", temper: "junior", fast: 1, level: 3, tour: ["orchard"] }
  const file = recordBotGame(choices, 1, 10 * SECONDS)
  const states = statesInNode(file)
  await simulator.openReplay(file, "game.stick")
  simulator.replayer.seek(simulator.replayer.length)
  expect(stateOf(simulator.replayer.machine)).toBe(states.at(-1))
})

test.each([
  ["remembers", BOT],
  ["looks ahead", BOT_THAT_LOOKS],
])(
  "the game of a bot that %s is the one that it plays in Node, can be saved, and enters no table",
  async (_, text) => {
    const { simulator, store, until, bot } = await simulatorWith(REMEMBERS, text)
    const { playerMachine } = simulator
    stageGame(playerMachine, undefined)
    until(() => playerMachine.phase === Phase.Playing)
    expect([playerMachine.playedBy, shows(playerMachine, "BOT")]).toEqual([PlayedBy.Bot, true])
    until(() => playerMachine.screen !== ScreenId.Play)
    expect([playerMachine.screen, store.read().some((payload) => payload.some(Boolean))]).toEqual([
      ScreenId.HighScores,
      false,
    ])
    const { choices, scores } = playerMachine.recording
    const inNode = { rounds: [] }
    for (const stick of botGame(setupFor(choices), 0, Infinity, playerClass(bot)))
      if (stick !== undefined) recordFrame(inNode, game.rounds, stick)
    expect([playerMachine.recording.rounds, scores]).toEqual([inNode.rounds, [players[0].score]])
  },
)

test("START plays the user's brain, and its first failure pauses the game and is named", async () => {
  const { simulator, until } = await simulatorWith(
    "export function target(me) {\n  throw new Error('oops')\n}",
  )
  const { playerMachine } = simulator
  until(() => playerMachine.backlight)
  expect(shows(playerMachine, "MINE IN ARCADE")).toBe(true)
  simulator.runFrame(Switch.Start)
  until(() => playerMachine.paused)
  expect(playerMachine.brainFailure.message).toMatch(/^mine.ts: line 3: .*oops.*frame \d+ of round 1/)
  playerMachine.pause(false)
  until(() => playerMachine.screen !== ScreenId.Play)
})

test("the game that follows a save keeps the practice, the coach and the credits", async () => {
  const { simulator, store, until } = await simulatorWith(REMEMBERS)
  const backup =
    '{ format: "dotcade-backup", version: 2, arcade: [], remix: [], settings: { COINS: "1 = 1 GAME" } }'
  addBackup(store, simulator.firmware.board, parseBackup(backup, ""), "", () => true)
  const before = simulator.playerMachine
  until(() => before.takesCoins)
  const options = before.optionsFor(
    { ...ARCADE_GAME, ghosts: "mine", maze: "orchard", speed: 2, hard: 1, fast: 1, tour: ["seedling"] },
    { practice: 7, coach: 1 },
  )
  before.ask({ kind: "start", options, halfCredits: 4 })
  await simulator.powerOn()
  stageGame(simulator.playerMachine, lastGameOf(before))
  expect(simulator.playerMachine).toMatchObject({
    paused: true,
    phase: Phase.Ready,
    halfCredits: 4,
    options: { ...options, level: 7, seed: expect.any(Number) },
  })
})
