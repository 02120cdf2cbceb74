import { expect, test } from "vitest"
import { player } from "../../src/engine/player"
import { ScreenId, SECONDS } from "../../src/screens/screen"
import { limitsOf } from "../../tools/firmware/limits"
import { Bot } from "../../tools/lab/bot"
import { soak } from "../../tools/node/monkey/monkey"
import { atTitle, shows } from "../support/cabinet"
import { firmwareFor } from "../support/machines"

test.each([
  ["pico-bartop", 4],
  ["pico-handheld", 3],
])("%s stands ten minutes of the monkey", async (board, seed) => {
  const { screens, counts, transitions, heapPeaks, largestGap, repaintsCompared } = await soak(
    await firmwareFor(board),
    seed,
    600 * SECONDS,
  )
  expect(Object.keys(screens).length).toBeGreaterThanOrEqual(8)
  expect(transitions.size).toBeGreaterThanOrEqual(12)
  for (const kind of ["game", "rewind", "replay", "takeOver", "import"])
    expect([kind, counts[kind] > 0]).toEqual([kind, true])
  expect(repaintsCompared).toBeGreaterThan(800)
  expect(Math.max(...heapPeaks)).toBeLessThan(limitsOf(await firmwareFor(board)).heap)
  expect(heapPeaks[1] - heapPeaks[0]).toBeLessThan(400)
  // Sending a patch needs 1,310 bytes in one piece.
  expect(largestGap).toBeGreaterThan(2000)
})

test("pico-versus stands five minutes of the monkey, with a whole match among them", async () => {
  const { counts, transitions } = await soak(await firmwareFor("pico-versus"), 5, 300 * SECONDS)
  expect([counts.versus > 0, counts.coin > 0]).toEqual([true, true])
  expect([...transitions]).toEqual(expect.arrayContaining(["Versus > Play", "VersusResult > Title"]))
})

/** Plays for twenty seconds, and returns the frame rate. The score shows that the game kept in step. */
function timedGame({ machine, operator, run }) {
  const bot = new Bot(1)
  run(operator.startGame())
  const start = machine.vm.now
  run(operator.play(() => bot.steer(), 20 * SECONDS))
  const rate = (20 * SECONDS * 1000) / (machine.vm.now - start)
  expect([machine.screen, shows(machine, ` ${player.score}`)]).toEqual([ScreenId.Play, true])
  return rate
}

test.each([2 ** 31, 2 ** 32])("the millisecond clock passing %d changes nothing", async (time) => {
  const rig = await atTitle()
  const frames = rig.machine.frames
  rig.machine.vm.skipTo(time - 10_000)
  rig.machine.runFrame()
  rig.operator.frames += rig.machine.frames - frames
  rig.wait(SECONDS)
  expect(timedGame(rig)).toBeCloseTo(60.606, 1)
  expect(rig.machine.vm.now).toBeGreaterThan(time)
})

test("an ESP32 build keeps game time when it is woken only every 10 ms", async () => {
  expect(timedGame(await atTitle({ board: "esp32-bartop", tick: 10 }))).toBeCloseTo(60.606, 1)
})

test("when every other frame starts late, the next makes up the time", async () => {
  const { machine } = await atTitle({ tick: 40 })
  const [frames, start] = [machine.frames, machine.vm.now]
  while (machine.vm.now < start + 10_000) machine.runFrame()
  expect(Math.abs(machine.frames - frames - 606)).toBeLessThan(4)
})
