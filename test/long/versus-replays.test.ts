import { expect, test } from "vitest"
import { game, Phase } from "../../src/engine/game"
import { CENTRED, Direction } from "../../src/engine/geometry"
import { ghostStickIn, moveOf, pacmanStickIn } from "../../src/engine/versus"
import { SECOND_STICK_SHIFT, Switch } from "../../src/input/switches"
import { ScreenId, SECONDS } from "../../src/screens/screen"
import { setupFor } from "../../tools/content/game-setup"
import { formatStickFile, parseStickFile } from "../../tools/content/stick-file"
import { storedPayloads } from "../../tools/firmware/flash/store-reader"
import { mazesOf, tempersOf } from "../../tools/firmware/recipe"
import { recordVersusGame } from "../../tools/lab/ghost-bot"
import { replay, traceRows } from "../../tools/lab/replay"
import { vmFactory } from "../../tools/node/package/parts"
import { mirrorEngine } from "../../tools/simulator/engine-mirror"
import { Simulator } from "../../tools/simulator/simulator"
import { startFreeGame } from "../../tools/simulator/staging"
import { contactsFor } from "../../tools/simulator/sticks"
import { shows } from "../support/cabinet"
import { engineState } from "../support/engine-state"
import { firmwareFor } from "../support/machines"

const { Up, Left, Right } = Direction
const CONTENT = { mazes: mazesOf({}), tempers: tempersOf({}) }
const SECOND_UP = Switch.Up << SECOND_STICK_SHIFT

/** A simulator that is worked as the page works it. */
async function openPage() {
  const firmware = await firmwareFor()
  const store = { read: () => storedPayloads(new Uint8Array()), write: () => expect.fail("it saved") }
  const surroundings = { factory: vmFactory(), contentOf: () => CONTENT, storeOf: () => store, onTone() {} }
  const simulator = new Simulator(firmware, surroundings)
  await simulator.powerOn()
  const wait = (frames, contacts = 0) => {
    for (let frame = 0; frame < frames; frame++)
      simulator.runFrame(contactsFor(simulator.shown, firmware.board, contacts))
  }
  const begin = (people) => {
    startFreeGame(simulator.playerMachine, { players: people, versus: 1 })
    wait(10)
    wait(1, Switch.Start)
  }
  wait(40)
  return { simulator, machine: simulator.playerMachine, wait, begin }
}

function statesOf(file) {
  const states = Array.from(replay(file, setupFor(file.choices)), () => engineState())
  return [undefined, ...states]
}

const stateOf = (machine) => (mirrorEngine(machine, CONTENT), engineState())

test("a saved game holds each stick on a line of its own", () => {
  const text = "versus on\nL12 U20\nblinky -4 R10\n-3\nR1\nBlinky: u2, l0, u1\n"
  const file = parseStickFile(text, "game")
  expect(file.rounds.map((moves) => moves.map(({ stick, frames }) => [stick, frames]))).toEqual([
    [
      [Left, 4],
      [moveOf(Left, Right), 8],
      [moveOf(Up, Right), 2],
      [Up, 18],
    ],
    [[CENTRED, 3]],
    [
      [moveOf(Right, Up), 1],
      [moveOf(CENTRED, Up), 2],
    ],
  ])
  expect(formatStickFile(file)).toContain(
    "versus on\nL12 U20\nblinky -4 R10 -18\n-3\nblinky -3\nR1 -2\nblinky U3\n",
  )
  const recorded = recordVersusGame({}, 1, 3000)
  expect(parseStickFile(formatStickFile(recorded), "game")).toEqual(recorded)
})

test.each([
  ["L1\nblinky U1", 'line 2: "blinky" gives the ghost\'s moves, so it needs the setting "versus on"'],
  ["versus on\nblinky U1\nL1", 'line 2: "blinky" must come straight after a line of Pac-Man\'s moves'],
  ["versus on\nL1\nblinky U1\nblinky U1", 'line 4: "blinky" must come straight after'],
  ["versus on\nL1\nblinky", 'line 3: "blinky" takes a list of moves'],
  ["versus on\nL1\nblinky up", 'line 3: "up" has directions but no frames'],
  ["versus on\nL1\nblinky U9999999", "line 3: too long"],
  ["versus pinky\nL1", '"versus" must be one of off, on'],
])("%j is refused", (text, message) => {
  expect(() => parseStickFile(text, "game")).toThrow(message)
})

test("a trace follows the ghost's stick", () => {
  const lastRow = (text) => {
    const file = parseStickFile(text, "game")
    return [...traceRows(file, setupFor(file.choices))].at(-1).split(",").map(Number)
  }
  // Left alone, Blinky scatters upwards from the junction beside the house. Held left, he takes the tunnel.
  const [own, centred, steered] = ["-170", "versus on\n-170", "versus on\n-170\nblinky L170"].map(lastRow)
  expect(centred).toEqual(own)
  expect([steered[3], steered[2] < 40, own[3] === 140]).toEqual([140, true, false])
})

test("a replay can be sought through, and taken over and rewound into the ghost's recorded moves", async () => {
  const file = recordVersusGame({ ghosts: "team", level: 9, lives: 5 }, 3, 50 * SECONDS)
  const states = statesOf(file)
  const { simulator, wait } = await openPage()
  await simulator.openReplay(file, "game")
  const { replayer } = simulator
  const { machine } = replayer
  for (const step of [replayer.length, 301, 1500, 777]) {
    replayer.seek(step)
    expect(stateOf(machine)).toEqual(states[step])
  }
  expect(machine.differenceFromRepaint()).toBeUndefined()

  const caught = replayer.highlights.find(({ kind }) => kind === "catch").step
  replayer.seek(caught - 1)
  replayer.takeOver()
  machine.pause(false)
  while (machine.screen === ScreenId.Play) wait(1)
  const { steps } = machine
  while (machine.screen === ScreenId.Retry) wait(1)
  expect(stateOf(machine)).toEqual(states[steps - 3 * SECONDS])
})

test("each game of a match is recorded by role, and the page's sticks are apart only then", async () => {
  const { machine, wait, begin } = await openPage()
  wait(2, SECOND_UP)
  expect(machine.screen).toBe(ScreenId.GameMenu)
  begin(2)
  const games = [0, 1].map(() => {
    const { recording } = machine
    wait(5 * SECONDS, Switch.Left | SECOND_UP)
    while (machine.screen === ScreenId.Play) wait(1)
    wait(10)
    wait(1, Switch.Start)
    return recording
  })
  expect(games.map(({ rounds }) => rounds[0][0].stick)).toEqual([moveOf(Left, Up), moveOf(Up, Left)])
  expect(games.map((file) => statesOf(file) && game.phase)).toEqual([Phase.Finished, Phase.Finished])
  expect(shows(machine, `PLAYER TWO: ${games[1].scores[0]}`)).toBe(true)
})

test("alone, either stick steers the ghost, and the built-in bot plays Pac-Man", async () => {
  const { simulator, machine, wait, begin } = await openPage()
  begin(1)
  wait(8 * SECONDS, SECOND_UP)
  wait(4 * SECONDS, Switch.Left)
  const moves = machine.recording.rounds.flat().map(({ stick }) => stick)
  expect(new Set(moves.map(ghostStickIn))).toEqual(new Set([Up, Left]))
  expect(new Set(moves.map(pacmanStickIn)).size).toBeGreaterThan(2)
  expect(stateOf(machine)).toEqual(statesOf(machine.recording)[machine.steps])
  simulator.pausePlayer()
  expect(machine.paused).toBe(true)

  machine.pause(false)
  machine.userCode.builtInBot = () => CENTRED
  while (machine.screen === ScreenId.Play) wait(1)
  wait(20)
  expect(shows(machine, `THE BOT SCORED ${machine.scores[0]}`)).toBe(true)
})
