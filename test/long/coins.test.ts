import { expect, test } from "vitest"
import { BOTH_BUTTONS, Switch } from "../../src/input/switches"
import { ScreenId, ScreenKind, SECONDS } from "../../src/screens/screen"
import { Setting } from "../../src/storage/setting"
import { BUILT_IN_TUNES } from "../../tools/content/tunes/read"
import { seededRandom } from "../../tools/support/random"
import { atTitle, changeSettings, finishGame, shows } from "../support/cabinet"

const { Up, Down, Left, Right, Start, Coin } = Switch

/** `mode` is the index of the COINS setting's value in the service menu. */
async function takingCoins(mode = 1) {
  const rig = await atTitle()
  changeSettings(rig, { [Setting.Coins]: mode })
  return rig
}

test("every coin is either held as credit or spent on a game, whichever screen it is inserted on", async () => {
  const { machine, wait } = await takingCoins()
  const random = seededRandom(5)
  const pick = (list) => list[Math.floor(random() * list.length)]
  const screens = new Set()
  let [coins, spent] = [0, 0]
  for (let press = 0; press < 1500; press++) {
    const inGame = machine.kind === ScreenKind.Game
    const contacts = pick([
      Coin,
      Coin,
      pick([Up, Down, Left, Right]),
      0,
      ...(inGame && random() < 0.9 ? [0] : [Start, Start | Coin]),
    ])
    const { recording } = machine
    if (contacts & Coin) screens.add(ScreenId[machine.screen] + (machine.paused ? ", paused" : ""))
    wait(2, contacts)
    if (contacts & Coin) coins++
    if (!inGame && machine.kind === ScreenKind.Game)
      spent += machine.recording === recording ? 1 : machine.recording.choices.players
    wait(contacts ? 5 : pick([10, 60, 200]))
    if (machine.paused && random() < 0.3) wait(2, Start)
    wait(4)
    expect(machine.halfCredits / 2 + spent).toBe(coins)
  }
  expect([...screens]).toEqual(
    expect.arrayContaining(["GameMenu", "HighScores", "NameEntry", "Play", "Play, paused"]),
  )
  expect(machine.halfCredits).toBeGreaterThan(2 * 99)
})

test("a coin during the demo is heard", async () => {
  const { machine, wait, tap, tones } = await takingCoins()
  wait(20 * SECONDS)
  expect(machine.screen).toBe(ScreenId.Demo)
  tones.length = 0
  tap(Coin)
  expect(tones.map((tone) => tone.period)).toEqual(BUILT_IN_TUNES.get("coin").map((note) => note.period))
})

test("one credit buys five minutes of practice", async () => {
  const { machine, operator, run, tap, wait } = await takingCoins()
  tap(Coin)
  run(operator.startGame({ practice: 1 }))
  // Pausing keeps the test quick, and does not stop the paid time.
  wait(5)
  tap(Start)
  wait(299 * SECONDS)
  expect(machine.practising).toBe(true)
  wait(SECONDS)
  expect(machine.screen).toBe(ScreenId.Title)
})

test("START does what the title offers, or says why not", async () => {
  const rig = await takingCoins(3)
  const { machine, tap, wait, run, operator } = rig
  tap(Coin)
  tap(Start)
  expect([machine.screen, shows(machine, "CREDITS 0 1/2"), shows(machine, "A COIN FIRST")]).toEqual([
    ScreenId.Title,
    true,
    true,
  ])
  tap(Coin)
  run(operator.startGame({ players: 2 }))
  wait(5)
  expect([machine.screen, shows(machine, "2 PLAYERS NEED 2 CREDITS")]).toEqual([ScreenId.GameMenu, true])
  tap(Left)
  expect(shows(machine, "PRESS START: 1 PLAYER")).toBe(true)
  tap(Coin, 2)
  expect(shows(machine, "PRESS START: 2 PLAYERS")).toBe(true)
  tap(Start)
  expect([machine.recording.choices.players, machine.halfCredits]).toEqual([2, 0])
})

test.each([Start, Coin])(
  "opening the service menu, with button %d first, neither costs nor gives a credit",
  async (first) => {
    const { machine, tap, wait } = await takingCoins()
    tap(Coin)
    wait(10, first)
    wait(SECONDS, BOTH_BUTTONS)
    expect([machine.screen, machine.halfCredits]).toEqual([ScreenId.Service, 2])
  },
)

test("where COIN takes money, the stick steps a paused game and goes back among the initials", async () => {
  const rig = await takingCoins()
  const { machine, tap, wait } = rig
  tap(Coin, 2)
  finishGame(rig, { coach: true })
  tap(Start, 2)
  tap(Left, 2)
  tap(Up)
  tap(Start, 3)
  expect(shows(machine, "1  BAA")).toBe(true)
  tap(Start)
  wait(5 * SECONDS)
  tap(Start)
  const { steps } = machine
  tap(Coin)
  tap(Left, 2)
  expect([machine.steps - steps, machine.halfCredits]).toEqual([2, 2])
})
