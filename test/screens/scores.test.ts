import { expect, test } from "vitest"
import { game, Phase } from "../../src/engine/game"
import { CENTRED } from "../../src/engine/geometry"
import { players } from "../../src/engine/player"
import { Switch } from "../../src/input/switches"
import { ScreenId, SECONDS } from "../../src/screens/screen"
import { Bot } from "../../tools/lab/bot"
import { atTitle, finishGame, scoresOf, shows } from "../support/cabinet"
import { powerOn } from "../support/machines"

const { Up, Down, Right, Start, Coin } = Switch
/** A save waits for a new screen to be drawn, and then leaves frames between its steps. */
const SAVING = SECONDS / 2

test("a score is stored as soon as it is earned, takes initials from the stick, and survives power-off", async () => {
  const rig = await atTitle()
  const { machine, tap, wait, saves } = rig
  finishGame(rig)
  const { score } = players[0]
  wait(SAVING)
  expect([machine.screen, scoresOf(saves[0])]).toEqual([ScreenId.NameEntry, [["AAA", score]]])
  wait(2 * SECONDS + 10 - SAVING)
  expect(["NO. 1 IN ARCADE", "TIME 43"].filter((line) => !shows(machine, line))).toEqual([])
  tap(Up, 3)
  tap(Start)
  tap(Down)
  tap(Right, 4)
  expect(machine.screen).toBe(ScreenId.NameEntry)
  tap(Coin)
  tap(Up, 15)
  tap(Start, 2)
  wait(SAVING)
  expect(saves.map((saved) => scoresOf(saved))).toEqual([[["AAA", score]], [["DOA", score]]])

  const again = await powerOn({ saved: saves[1] })
  again.wait(48 * SECONDS)
  expect([shows(again.machine, "1  DOA"), again.flashWrites]).toEqual([true, []])
})

test.each([
  { coach: true },
  { ghosts: "astar" },
  { maze: "orchard" },
  { temper: "gentle" },
  { hard: 1 },
  { fast: 1 },
  { speed: 1 },
  { tour: true },
])("a score that is made with %o goes to REMIX and not to ARCADE", async (order) => {
  const rig = await atTitle()
  finishGame(rig, order)
  rig.wait(SECONDS)
  expect([
    scoresOf(rig.saves[0]),
    scoresOf(rig.saves[0], "Remix").length,
    shows(rig.machine, "IN REMIX"),
  ]).toEqual([[], 1, true])
})

test("two players are ranked together, and each score and each set of initials is stored at once", async () => {
  const { run, operator, tap, wait, saves } = await atTitle()
  const bot = new Bot(1)
  const steer = () => (players[0].lives === 2 && players[1].score < 900 ? bot.steer() : CENTRED)
  run(operator.startGame({ players: 2 }))
  while (players[0].lives || game.phase !== Phase.Playing) run(operator.play(steer, 1))
  expect(scoresOf(saves.at(-1))).toEqual([["AAA", players[0].score]])
  run(operator.play(steer))
  tap(Up)
  tap(Start, 3)
  wait(SAVING)
  expect(scoresOf(saves.at(-1))).toEqual([
    ["AAA", players[1].score],
    ["BAA", players[0].score],
  ])
  tap(Up, 2)
  tap(Start, 3)
  wait(SAVING)
  expect(scoresOf(saves.at(-1))).toEqual([
    ["CAA", players[1].score],
    ["BAA", players[0].score],
  ])
})

test("scores are cleared only after a confirmation, and the menu says which", async () => {
  const rig = await atTitle()
  finishGame(rig)
  rig.tap(Start, 3)
  rig.run(rig.operator.openService())
  rig.tap(Up)
  rig.tap(Start, 2)
  expect([shows(rig.machine, "ARE KEPT"), scoresOf(rig.saves.at(-1)).length]).toEqual([true, 1])
  rig.tap(Start)
  rig.tap(Right)
  rig.tap(Start)
  rig.wait(SAVING)
  expect([shows(rig.machine, "ARE ERASED"), scoresOf(rig.saves.at(-1))]).toEqual([true, []])
})

test("START on GAME OVER does not pause", async () => {
  const { machine, wait, tap } = await atTitle()
  tap(Switch.Start)
  while (machine.phase !== Phase.GameOver) wait(1)
  tap(Switch.Start)
  wait(3 * SECONDS)
  expect(machine.screen).toBe(ScreenId.NameEntry)
})
