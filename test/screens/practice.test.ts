import { expect, test } from "vitest"
import { Phase } from "../../src/engine/game"
import { centreOf, xOf, yOf } from "../../src/engine/geometry"
import { round } from "../../src/engine/round"
import { Switch } from "../../src/input/switches"
import { ScreenId, SECONDS } from "../../src/screens/screen"
import { colourOf } from "../../tools/content/artwork"
import { firstDifference } from "../../tools/machine/pixel-difference"
import { ReferencePainter } from "../../tools/reference-painter/painter"
import { loadTempers } from "../support/load"
import { mazesOf } from "../../tools/firmware/recipe"
import { mirrorEngine } from "../../tools/simulator/engine-mirror"
import { engineState } from "../support/engine-state"
import { atTitle, shows } from "../support/cabinet"
import { patternFor } from "../../tools/lab/built-in-pattern"

async function practising(order) {
  const rig = await atTitle({ board: order.board })
  rig.run(rig.operator.startGame(order))
  const until = (isDone) => {
    for (let frames = 0; frames < 100 * SECONDS; frames++, rig.wait(1)) if (isDone()) return frames
    throw new Error(`never: ${isDone}`)
  }
  until(() => rig.machine.phase === Phase.Playing)
  return { ...rig, until }
}

test.each([
  [0, 120],
  [1, 90],
  [2, 60],
])("at speed %d, the game takes %d steps in 120 frames", async (speed, steps) => {
  const { machine, wait } = await practising({ practice: 21, speed })
  const before = machine.steps
  wait(120)
  expect([machine.steps - before, shows(machine, "PRACTICE")]).toEqual([steps, true])
})

test.each(["arcade", "team"])(
  "a catch by %s ghosts names the ghost, and goes back three seconds, and then further",
  async (ghosts) => {
    const { machine, until, wait, tap, saves } = await practising({ practice: 2, ghosts })
    const isCaught = () => machine.screen === ScreenId.Retry
    const isPlaying = () => machine.screen === ScreenId.Play
    const firstTry = until(isCaught)
    wait(20)
    expect([shows(machine, "CAUGHT BY "), shows(machine, "AIMING AT ")]).toEqual([true, true])
    until(isPlaying)
    expect(machine.differenceFromRepaint()).toBeUndefined()
    // The stick is left alone again, so Pac-Man is caught in the same way.
    expect(until(isCaught)).toBe(3 * SECONDS)
    wait(3 * SECONDS)
    tap(Switch.Start)
    until(isPlaying)
    expect(until(isCaught)).toBe(6 * SECONDS)
    for (let press = 0; press < 8; press++) {
      tap(Switch.Start)
      wait(20)
    }
    until(() => isPlaying() && machine.phase === Phase.Playing)
    expect(until(isCaught)).toBe(firstTry)

    wait(2 * SECONDS, Switch.Start)
    expect([machine.screen, saves]).toEqual([ScreenId.Title, []])
  },
)

test("no sprite hides the message about who caught Pac-Man", async () => {
  const { machine, until, wait } = await practising({ practice: 5 })
  until(() => machine.screen === ScreenId.Retry)
  wait(20)
  // The spaces show that no wall or dot lies beside the words.
  expect([shows(machine, "  CAUGHT BY CLYDE  "), shows(machine, " AIMING AT THE RING ")]).toEqual([
    true,
    true,
  ])
})

test("the energizers blink correctly from the first frame of another try", async () => {
  const { machine, until, wait } = await practising({ practice: 5 })
  until(() => machine.screen === ScreenId.Retry)
  until(() => machine.screen === ScreenId.Play)
  for (let frame = 0; frame < 4; frame++) expect((wait(1), machine.differenceFromRepaint())).toBeUndefined()
})

test.each(["pico-bartop", "pico-handheld"])(
  "on %s every frame of a practised pattern equals an independent repaint",
  async (board) => {
    const { turns, sticks } = patternFor(5)
    const { firmware, machine, operator, run } = await atTitle({ board })
    run(operator.startGame({ practice: 5, pattern: true }))
    const painter = new ReferencePainter(firmware, false, 0, turns)
    run(
      operator.play(() => sticks[round.frame], 1200),
      () => {
        if (operator.phaseBefore === Phase.Playing)
          expect(firstDifference(machine.panel.picture(), painter.paint())).toBeUndefined()
      },
    )
    expect(round.frame).toBeGreaterThan(900)
  },
)

test("a try with more turns than the log holds stops for a moment, and can still go back three seconds", async () => {
  const { machine, wait, tap, until } = await practising({ practice: 1, maze: "orchard" })
  const content = { mazes: mazesOf({}), tempers: loadTempers() }
  machine.takesSnapshots = true
  const state = () => (mirrorEngine(machine, content), engineState().join())
  // No ghost ever comes to this corner, so Pac-Man can turn back and forth in it.
  wait(20, Switch.Down)
  wait(20, Switch.Right)
  wait(5 * SECONDS)
  const states = []
  while (machine.screen === ScreenId.Play && states.length < 3000) {
    wait(1, [Switch.Left, Switch.Right][states.length % 8] ?? 0)
    states.push(state())
  }
  wait(8)
  expect(shows(machine, "ONE MOMENT")).toBe(true)
  wait(SECONDS)
  expect(state()).toBe(states.at(-1))
  tap(Switch.Start)
  until(() => machine.screen === ScreenId.Play)
  expect(state()).toBe(states.at(-1 - 3 * SECONDS))
})

test("stepping a paused game into a catch comes back to a paused game", async () => {
  const { machine, until } = await practising({ practice: 5, coach: true })
  while (machine.screen === ScreenId.Play) machine.ask({ kind: "step" })
  until(() => machine.screen === ScreenId.Play)
  expect(machine.paused).toBe(true)
})

test.each(["pico-bartop", "pico-handheld"])(
  "on %s the pattern's next turns show, until he leaves it",
  async (board) => {
    const { machine, wait, until } = await practising({ board, practice: 5, pattern: true })
    const { contacts, turns } = patternFor(5)
    const [left, top] = board === "pico-bartop" ? [-8, 40] : [-16, -4]
    const isMarked = ({ tile }) => {
      const [x, y] = [xOf(centreOf(tile)) + left, yOf(centreOf(tile)) + top]
      return [-3, -2, 2, 3].some((step) =>
        [step, step * 240].some((offset) => machine.panel.picture()[y * 240 + x + offset] === colourOf("W")),
      )
    }
    const saysOff = () => shows(machine, "OFF THE PATTERN") || shows(machine, "OFF PATH", true)
    for (const held of contacts.slice(0, turns[3].frame + 5)) wait(1, held)
    expect([turns.slice(4, 8).map(isMarked), saysOff()]).toEqual([[true, true, true, false], false])
    wait(SECONDS)
    expect([turns.slice(6, 8).map(isMarked), saysOff()]).toEqual([[false, false], true])
    expect([machine.differenceFromRepaint(), until(() => machine.screen === ScreenId.Retry) > 0]).toEqual([
      undefined,
      true,
    ])
  },
)
