/** Pausing, taking over, and the recording of practice. */
import { expect, test } from "vitest"
import { Phase } from "../../src/engine/game"
import { Direction } from "../../src/engine/geometry"
import { Switch } from "../../src/input/switches"
import { ScreenId, SECONDS } from "../../src/screens/screen"
import { ARCADE_GAME } from "../../tools/content/choices"
import { formatStickFile, parseStickFile } from "../../tools/content/stick-file"
import { storedPayloads } from "../../tools/firmware/flash/store-reader"
import { vmFactory } from "../../tools/node/package/parts"
import { Replayer } from "../../tools/simulator/replayer"
import { Simulator } from "../../tools/simulator/simulator"
import { firmwareFor } from "../support/machines"

const IDLE_ROUND = [{ stick: Direction.Left, frames: 2000 }]
const GAME = { choices: { ...ARCADE_GAME, level: 5, lives: 2 }, rounds: [IDLE_ROUND, IDLE_ROUND] }

async function powerOn() {
  const simulator = new Simulator(await firmwareFor(), {
    factory: vmFactory(),
    storeOf: () => ({ read: () => storedPayloads(new Uint8Array()), write: () => {} }),
    onTone: () => {},
  })
  await simulator.powerOn()
  const wait = (frames, contacts = 0) => {
    for (let frame = 0; frame < frames; frame++) simulator.runFrame(contacts)
  }
  const until = (screen, contacts = 0) => {
    for (let frames = 0; simulator.shown.screen !== screen; frames++, wait(1, contacts))
      expect(frames).toBeLessThan(100 * SECONDS)
  }
  const tap = (contacts) => (wait(2, contacts), wait(8))
  wait(40)
  return { simulator, wait, until, tap }
}

async function reviewing() {
  const rig = await powerOn()
  await rig.simulator.openReplay(GAME, "game")
  const { replayer } = rig.simulator
  const catches = replayer.highlights.filter(({ kind }) => kind === "catch").map(({ step }) => step)
  return { ...rig, replayer, catches }
}

/** Replays the machine's recording, as it would be saved, and returns its scores and its number of catches. */
async function replayOf({ recording, firmware }) {
  const saved = parseStickFile(formatStickFile(recording), "saved")
  const { scores, highlights } = await Replayer.open(vmFactory(), firmware, saved, "saved")
  expect(scores).toEqual(recording.scores)
  return [scores, highlights.filter(({ kind }) => kind === "catch").length]
}

test("any moment of a replay can be taken over, and a catch from three seconds before it", async () => {
  const { replayer, catches } = await reviewing()
  const from = (step) => (replayer.seek(step), replayer.seekToPlay(), replayer.machine.steps)
  expect([catches[0] - 1, catches[0], catches[0] + 90, replayer.length].map(from)).toEqual([
    catches[0] - 1,
    ...[0, 0, 1].map((each) => catches[each] - 3 * SECONDS),
  ])
  for (let step = 0; step < replayer.length; step += 97) expect((from(step), replayer.canTakeOver)).toBe(true)
})

test("Play, or START, at the end of a replay starts it again", async () => {
  const { simulator, replayer, wait, tap } = await reviewing()
  for (const play of [() => simulator.setPaused(false), () => tap(Switch.Start)]) {
    replayer.seek(replayer.length)
    wait(2)
    play()
    wait(5)
    expect([simulator.isPaused, replayer.machine.steps < 20]).toEqual([false, true])
  }
})

test("a take-over pauses during CAUGHT BY, and is recorded after the moves that led up to it", async () => {
  const { simulator, replayer, catches, wait, until, tap } = await reviewing()
  replayer.seek(catches[1])
  replayer.seekToPlay()
  replayer.takeOver()
  simulator.setPaused(false)
  until(ScreenId.Retry)
  simulator.setPaused(true)
  wait(10 * SECONDS)
  expect([simulator.isPaused, simulator.shown.screen]).toEqual([true, ScreenId.Retry])
  tap(Switch.Start)
  until(ScreenId.Play)
  wait(SECONDS, Switch.Up)
  expect(await replayOf(replayer.machine)).toEqual([[replayer.machine.scores[0]], 1])
  expect(GAME.rounds[1]).toEqual([{ stick: Direction.Left, frames: 2000 }])

  // Going back past the start of the round begins the level again, with the score that it had then.
  until(ScreenId.Retry)
  for (let press = 0; press < 12; press++) {
    tap(Switch.Start)
    wait(20)
  }
  until(ScreenId.Play)
  until(ScreenId.Retry, Switch.Right)
  expect([replayer.machine.recording.rounds.length, (await replayOf(replayer.machine))[1]]).toEqual([1, 1])
})

test("practice is recorded as its latest try", async () => {
  const { simulator, wait, until } = await powerOn()
  const machine = simulator.playerMachine
  machine.ask({ kind: "start", options: machine.optionsFor(ARCADE_GAME, { practice: 5 }), halfCredits: 0 })
  until(ScreenId.Retry)
  until(ScreenId.Play)
  until(ScreenId.Retry, Switch.Down)
  const [score] = machine.scores
  expect(machine.phase).toBe(Phase.Caught)
  wait(3 * SECONDS)
  expect(await replayOf(machine)).toEqual([[score], 1])
})
