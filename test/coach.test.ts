import { expect, test } from "vitest"
import { Phase, phase } from "../src/engine/game"
import { ghosts } from "../src/engine/ghost"
import { player } from "../src/engine/player"
import { Switch } from "../src/input/switches"
import { ScreenId, SECONDS } from "../src/screens/screen"
import { SERIES } from "../tools/assets/pictures"
import { colourOf } from "../tools/assets/sheets"
import { Bot } from "../tools/play/bot"
import { setupFor } from "../tools/play/choices"
import { formatStickFile, parseStickFile } from "../tools/play/stick-file"
import { replay } from "../tools/play/trace"
import { engineState } from "./support/engine-state"
import { atTitle, shows } from "./support/cabinet"

const framesRecorded = (machine) =>
  machine.recording.rounds.flat().reduce((sum, move) => sum + move.frames, 0)

function playWithBot({ run, operator }, order, frames) {
  const bot = new Bot(2)
  run(operator.startGame(order))
  run(operator.play(() => bot.steer(), frames))
}

test.each([
  ["pico-bartop", { ghosts: "arcade" }],
  ["pico-bartop", { ghosts: "tracker", maze: "orchard" }],
  ["pico-handheld", { ghosts: "random-each", maze: "lattice" }],
])(
  "on %s with %o it leaves no stray pixel, and the game is the one that runs without it",
  async (board, order) => {
    const { machine, operator, run } = await atTitle({ board })
    const bot = new Bot(2)
    run(operator.startGame({ ...order, coach: true }))
    for (let part = 0; part < 60; part++) {
      run(operator.play(() => bot.steer(), 41))
      expect(machine.differenceFromRepaint(machine.vm.wires[1])).toBeUndefined()
    }
    // The operator's copy of the engine has no coach.
    run(operator.hold(Switch.Start, 1))
    run(operator.hold(0, 12))
    expect(
      ghosts.filter((ghost) => ghost.position >> 8 > 24 && ghost.position >> 8 < 232).length,
    ).toBeGreaterThan(0)
    if (board === "pico-bartop") expect(shows(machine, ` ${player.score}`)).toBe(true)
  },
)

test("it marks the targets and the red zones, and counts the mode down", async () => {
  const rig = await atTitle()
  playWithBot(rig, { coach: true }, 258 + 100)
  rig.tap(Switch.Start)
  rig.wait(12)
  const pixel = (x, y) => rig.machine.panel.picture()[(y + 40) * 240 + x - 8]
  // Blinky's corner is column 25, above the maze, so it shows on the top row. Pinky's is column 2.
  expect([pixel(27 * 8, 0), pixel(4 * 8, 0), pixel(15 * 8, 11 * 8 - 2)]).toEqual([..."RPR"].map(colourOf))
  expect(SERIES.Target[0].at(0, 0)).toBe("R")
  expect(shows(rig.machine, "SCATTER 6")).toBe(true)
})

test("it shows the tiles searched for ghosts that search", async () => {
  const rig = await atTitle()
  playWithBot(rig, { coach: true, ghosts: "dijkstra" }, 400)
  expect(shows(rig.machine, "TILES ")).toBe(true)
})

test("while paused, COIN steps one frame, and held it runs at a quarter of the speed", async () => {
  const rig = await atTitle()
  playWithBot(rig, { coach: true }, 300)
  rig.tap(Switch.Start)
  const before = framesRecorded(rig.machine)
  rig.tap(Switch.Coin, 3)
  expect(framesRecorded(rig.machine) - before).toBe(3)
  rig.wait(20 + 100, Switch.Coin)
  expect(framesRecorded(rig.machine) - before).toBe(3 + 1 + 25)
})

test("a saved game traces to the same end, and replays on the machine to the same score without being ranked", async () => {
  const rig = await atTitle()
  playWithBot(rig, { ghosts: "team", maze: "seedling", temper: "fierce" }, Infinity)
  const [ending, score] = [engineState(), player.score]
  const file = parseStickFile(formatStickFile(rig.machine.recording), "saved")
  const frames = [...replay(file, setupFor(file.choices))].length
  expect([phase, engineState()]).toEqual([Phase.Finished, ending])

  const { machine, wait, saves } = await atTitle()
  machine.requestReplay(file)
  wait(frames - SECONDS)
  expect([shows(machine, "GAME OVER"), shows(machine, ` ${score}`)]).toEqual([true, true])
  wait(2 * SECONDS)
  expect([machine.screen, saves]).toEqual([ScreenId.Title, []])
})
