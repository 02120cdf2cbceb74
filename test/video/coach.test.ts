import { expect, test } from "vitest"
import { Phase, game } from "../../src/engine/game"
import { centreOf, ONE_COLUMN, TARGET_BIAS, targetAt } from "../../src/engine/geometry"
import { ghosts, Mood, Place } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { player } from "../../src/engine/player"
import { Switch } from "../../src/input/switches"
import { SECONDS } from "../../src/screens/screen"
import { SERIES } from "../../tools/content/artwork"
import { colourOf } from "../../tools/content/sheets"
import { Bot } from "../../tools/lab/bot"
import { setupFor } from "../../tools/content/game-setup"
import { formatStickFile, parseStickFile } from "../../tools/content/stick-file"
import { replay } from "../../tools/lab/replay"
import { engineState } from "../support/engine-state"
import { atTitle, shows } from "../support/cabinet"

const TWO_AHEAD = [-2 * ONE_COLUMN - 2, -2 * ONE_COLUMN, 2, 2 * ONE_COLUMN]

const framesRecorded = (machine) =>
  machine.recording.rounds.flat().reduce((sum, move) => sum + move.frames, 0)

function playWithBot({ run, operator }, order, frames) {
  const bot = new Bot(2)
  run(operator.startGame(order))
  run(operator.play(() => bot.steer(), frames))
}

test.each([
  ["pico-bartop", { ghosts: "arcade" }],
  ["pico-handheld", { ghosts: "random-each", maze: "lattice" }],
])("on %s with %o the game is, on every frame, the one that runs without it", async (board, order) => {
  const { machine, operator, run } = await atTitle({ board })
  const bot = new Bot(2)
  const [coached, plain] = [[], []]
  run(operator.startGame({ ...order, coach: true }))
  // The operator's copy of the engine has no coach.
  run(
    operator.play(() => bot.steer(), 2500),
    () => {
      coached.push([machine.phase, machine.scores[0]])
      plain.push([game.phase, player.score])
    },
  )
  expect(coached).toEqual(plain)
  expect(player.score).toBeGreaterThan(1000)
})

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

test.each([
  ["arcade", true],
  ["tracker", true],
  ["random", false],
])("under %s, Clyde's ring and Inky's line show: %s", async (brain, expected) => {
  const rig = await atTitle()
  const bot = new Bot(2)
  const isChasing = (ghost) => ghost.place === Place.Roaming && ghost.mood === Mood.Chase
  rig.run(rig.operator.startGame({ coach: true, ghosts: brain }))
  while (!ghosts.every(isChasing)) rig.run(rig.operator.play(() => bot.steer(), 1))
  rig.tap(Switch.Start)
  rig.wait(24)
  const inField = (position) => [(position >> 8) - 8, (position & 255) + 40]
  const [x, y] = inField(centreOf(pacman.tile))
  const picture = rig.machine.panel.picture()
  const onRing = (at) => Math.abs(Math.hypot((at % 240) - x, Math.floor(at / 240) - y) - 64) < 2
  const ringPixels = picture.filter((colour, at) => colour === colourOf("O") && onRing(at)).length
  // The line's middle dot falls two tiles ahead of him.
  const ahead = targetAt(pacman.tile) + TWO_AHEAD[pacman.heading]
  const [dotX, dotY] = [((ahead >> 8) - TARGET_BIAS) * 8 + 4 - 8, ((ahead & 255) - TARGET_BIAS) * 8 + 4 + 40]
  const dotShows = [-3, 2].some((step) => picture[(dotY + step) * 240 + dotX + step] === colourOf("C"))
  expect([ringPixels > 100, dotShows]).toEqual([expected, expected])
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
  expect([file.scores, Object.keys(file.checksums)]).toEqual([[score], ["maze", "temper"]])
  const frames = [...replay(file, setupFor(file.choices))].length
  expect([game.phase, engineState()]).toEqual([Phase.Finished, ending])

  const { machine, wait, saves } = await atTitle()
  machine.requestReplay(file)
  wait(frames - SECONDS)
  expect([shows(machine, "GAME OVER"), shows(machine, ` ${score}`)]).toEqual([true, true])
  wait(2 * SECONDS)
  expect([shows(machine, "THE END"), saves]).toEqual([true, []])
})
