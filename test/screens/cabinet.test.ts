/** The machine around the game, in the VM, worked through its switches. */
import { describe, expect, test } from "vitest"
import { CENTRED } from "../../src/engine/geometry"
import { players } from "../../src/engine/player"
import { BOTH_BUTTONS, Switch } from "../../src/input/switches"
import { Request, Wire } from "../../src/platform/link-protocol"
import { intermissionAfter, ScreenId, SECONDS } from "../../src/screens/screen"
import { Setting } from "../../src/storage/setting"
import { Bot } from "../../tools/lab/bot"
import { powerOn } from "../support/machines"
import { atTitle, changeSettings, finishGame, shows, scoresOf } from "../support/cabinet"

const { Up, Down, Right, Start, Coin } = Switch

describe("attract", () => {
  test("goes round title, ghosts, demo and scores, and writes nothing", async () => {
    const { machine, operator, run, saves, tones } = await powerOn()
    const screens = []
    run(operator.hold(0, 55 * SECONDS), () => {
      if (screens.at(-1) !== machine.screen) screens.push(machine.screen)
      if (operator.frames === 14 * SECONDS)
        expect(
          ["OIKAKE", "MACHIBUSE", "KIMAGURE", "OTOBOKE"].filter((name) => !shows(machine, name)),
        ).toEqual([])
    })
    expect(screens).toEqual([
      ScreenId.Title,
      ScreenId.Cast,
      ScreenId.Demo,
      ScreenId.HighScores,
      ScreenId.Title,
    ])
    expect(saves).toEqual([])
    expect(tones.length).toBeGreaterThan(100)
  })

  test.each([1, 10, 20, 48])("START, %d seconds in, begins the arcade game at once", async (seconds) => {
    const { machine, wait } = await powerOn()
    wait(seconds * SECONDS)
    wait(1, Start)
    expect(machine.screen).toBe(ScreenId.Play)
    expect(machine.recording.choices).toMatchObject({
      ghosts: "arcade",
      maze: "arcade",
      temper: "arcade",
      players: 1,
      lives: 3,
      level: 1,
    })
  })

  test("the stick opens the menu, COIN goes back, and an idle machine returns to the arcade game", async () => {
    const { machine, tap, wait } = await atTitle()
    tap(Up)
    expect(machine.screen).toBe(ScreenId.GameMenu)
    tap(Down)
    tap(Right)
    tap(Coin)
    expect(shows(machine, "RANDOM IN ARCADE")).toBe(true)
    wait(110 * SECONDS)
    tap(Start)
    expect(machine.recording.choices.ghosts).toBe("arcade")
  })
})

test("with coins, a game costs a credit for each player, and opening the service menu costs nothing", async () => {
  const rig = await atTitle()
  const { machine, tap, wait, run, operator } = rig
  changeSettings(rig, { [Setting.Coins]: 3 })
  tap(Coin)
  tap(Start)
  expect([machine.screen, shows(machine, "CREDITS 0 1/2")]).toEqual([ScreenId.Title, true])
  tap(Coin)
  wait(3 * SECONDS)
  wait(10, Start)
  expect(machine.screen).toBe(ScreenId.Play)
  wait(SECONDS, BOTH_BUTTONS)
  expect(machine.screen).toBe(ScreenId.Service)
  wait(10)
  tap(Coin)
  expect(shows(machine, "CREDITS 1")).toBe(true)
  run(operator.startGame({ players: 2 }))
  expect(machine.screen).toBe(ScreenId.Title)
  tap(Coin, 2)
  tap(Start)
  expect([machine.screen, machine.recording.choices.players]).toEqual([ScreenId.Play, 2])
})

test("START pauses the game in silence, and COIN does not step it without the coach", async () => {
  const { machine, tap, wait, tones } = await atTitle()
  tap(Start)
  wait(6 * SECONDS)
  tap(Start)
  const [recorded, sounded] = [JSON.stringify(machine.recording), tones.length]
  wait(SECONDS)
  expect([tones.length, shows(machine, "PAUSED")]).toEqual([sounded, true])
  tap(Coin)
  expect(JSON.stringify(machine.recording)).toBe(recorded)
  tap(Start)
  expect([shows(machine, "PAUSED"), machine.differenceFromRepaint()]).toEqual([false, undefined])
  expect(JSON.stringify(machine.recording)).not.toBe(recorded)
})

test("an intermission follows levels 2, 5, 9, 13 and 17", async () => {
  expect(
    Array.from({ length: 300 }, (_, level) => level).filter((level) => intermissionAfter(level) >= 0),
  ).toEqual([2, 5, 9, 13, 17])
  const { machine, operator, run } = await atTitle()
  const bot = new Bot(1)
  const screens = new Set()
  run(operator.startGame({ ghosts: "random", temper: "gentle" }))
  run(
    operator.play(() => bot.steer(), 260 * SECONDS),
    () => screens.add(machine.screen),
  )
  expect([...screens]).toEqual([ScreenId.Play, ScreenId.Intermission])
})

describe("high scores", () => {
  test("are signed with the stick, saved once, and there after power-off", async () => {
    const rig = await atTitle()
    finishGame(rig)
    expect([rig.machine.screen, rig.saves.length]).toEqual([ScreenId.NameEntry, 0])
    rig.tap(Up, 3)
    rig.tap(Start)
    rig.tap(Down)
    rig.tap(Right)
    rig.tap(Coin)
    rig.tap(Up, 15)
    rig.tap(Start, 2)
    rig.wait(10)
    expect(rig.saves).toHaveLength(1)
    expect(scoresOf(rig.saves[0])).toEqual([["DOA", players[0].score]])

    const again = await powerOn({ saved: rig.saves[0] })
    again.wait(48 * SECONDS)
    expect([shows(again.machine, "1  DOA"), again.saves]).toEqual([true, []])
  })

  test.each([{ coach: true }, { ghosts: "astar" }, { maze: "orchard" }, { temper: "gentle" }])(
    "made with %o never touch the arcade's table",
    async (order) => {
      const rig = await atTitle()
      finishGame(rig, order)
      rig.tap(Start, 3)
      expect([scoresOf(rig.saves[0]), scoresOf(rig.saves[0], "Remix").length]).toEqual([[], 1])
    },
  )

  test("of two players are ranked together, each under their own initials", async () => {
    const rig = await atTitle()
    const bot = new Bot(1)
    rig.run(rig.operator.startGame({ players: 2 }))
    rig.run(
      rig.operator.play(() => (players[0].lives === 2 && players[1].score < 900 ? bot.steer() : CENTRED)),
    )
    rig.tap(Up)
    rig.tap(Start, 3)
    rig.tap(Up, 2)
    rig.tap(Start, 3)
    expect(rig.saves).toHaveLength(1)
    expect(scoresOf(rig.saves[0])).toEqual([
      ["CAA", players[1].score],
      ["BAA", players[0].score],
    ])
  })

  test("are cleared only after a confirmation", async () => {
    const rig = await atTitle()
    finishGame(rig)
    rig.tap(Start, 3)
    rig.run(rig.operator.openService())
    rig.tap(Up)
    rig.tap(Start, 2)
    expect([rig.machine.screen, rig.saves.length]).toEqual([ScreenId.Service, 1])
    rig.tap(Start)
    rig.tap(Right)
    rig.tap(Start)
    expect(scoresOf(rig.saves.at(-1))).toEqual([])
  })
})

describe("the service menu", () => {
  test("sets lives and the extra life, and writes nothing if nothing changed", async () => {
    const rig = await atTitle()
    changeSettings(rig, { [Setting.Lives]: 4 })
    expect(rig.saves).toEqual([])
    changeSettings(rig, { [Setting.Lives]: 1, [Setting.ExtraLife]: 3 })
    rig.tap(Start)
    expect(rig.machine.recording.choices).toMatchObject({ lives: 5, bonus: 0 })
  })

  test("shows the frame rate, the test card and the switches, and plays each tune", async () => {
    const { machine, operator, run, tap, wait, tones } = await atTitle()
    run(operator.openService())
    wait(3 * SECONDS)
    expect(shows(machine, "60.6 FPS")).toBe(true)
    tap(Up, 2)
    tap(Start)
    wait(2, Up)
    expect([shows(machine, "UP     CLOSED"), shows(machine, "DOWN   OPEN")]).toEqual([true, true])
    tap(BOTH_BUTTONS)
    tap(Up)
    tap(Start)
    expect(shows(machine, "THIS WAY UP")).toBe(true)
    tap(Coin)
    tap(Up)
    tones.length = 0
    tap(Start)
    wait(3 * SECONDS)
    expect(tones).toHaveLength(15)
  })
})

describe("nothing locks the machine", () => {
  test.each(Object.entries({ stuck: () => 1, chattering: (frame) => frame & 1 }))(
    "not a %s START: the stick alone plays a game through",
    async (_, closed) => {
      const { machine, saves } = await powerOn()
      const hold = (contacts, frames) =>
        Array.from({ length: frames }, () =>
          machine.runFrame(contacts | (closed(machine.frames + 1) * Start)),
        )
      hold(0, SECONDS)
      for (const contacts of [Up, 0, Up, 0, Right]) hold(contacts, 8)
      expect(machine.screen).toBe(ScreenId.Play)
      hold(0, 120 * SECONDS)
      expect([machine.screen <= ScreenId.HighScores, saves.length]).toEqual([true, 1])
    },
  )

  test("not a game that is left paused", async () => {
    const { machine, tap, wait } = await atTitle()
    tap(Start, 2)
    wait(720 * SECONDS)
    expect(machine.screen).toBeLessThanOrEqual(ScreenId.HighScores)
  })

  test("not an exception, which returns to the title with the scores intact", async () => {
    const rig = await atTitle()
    const { machine } = rig
    finishGame(rig)
    // There is no brain number -1.
    machine.vm.wires.fill(-1, Wire.Choices)
    machine.vm.wires[Wire.Request] = Request.Replay
    for (let step = 0; step < 1000 && !machine.exceptions.length; step++) machine.vm.step()
    expect(machine.exceptions).toHaveLength(1)
    machine.vm.wires[Wire.Request] = Request.None
    rig.wait(SECONDS)
    expect([machine.screen, shows(machine, "PRESS START") || shows(machine, "FREE PLAY")]).toEqual([
      ScreenId.Title,
      true,
    ])
    expect(scoresOf(rig.saves[0])).toEqual([["AAA", players[0].score]])
  })
})

test("a handheld dims when left alone, but not in play, and a bartop never does", async () => {
  const { machine, wait, tap } = await atTitle({ board: "pico-handheld" })
  expect(machine.backlight).toBe(100)
  wait(61 * SECONDS)
  expect(machine.backlight).toBe(10)
  tap(Start)
  expect(machine.backlight).toBe(100)
  const bartop = await atTitle()
  bartop.wait(61 * SECONDS)
  expect(bartop.machine.backlight).toBe(100)
})
