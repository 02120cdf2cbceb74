/** Tests the screens around the game, by running the firmware in the VM and working its switches. */
import { describe, expect, test } from "vitest"
import { players } from "../../src/engine/player"
import { BOTH_BUTTONS, Switch } from "../../src/input/switches"
import { intermissionAfter, ScreenId, ScreenKind, SECONDS } from "../../src/screens/screen"
import { Setting } from "../../src/storage/setting"
import { parseStickFile } from "../../tools/content/stick-file"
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

  test("the menu's choices are kept, and shown on the title, for as long as someone plays game after game", async () => {
    const rig = await atTitle()
    for (let games = 0; games < 4; games++) {
      finishGame(rig, { temper: "fierce", coach: true })
      expect(rig.machine.recording.choices.temper).toBe("fierce")
      rig.tap(Start, 3)
      rig.wait(9 * SECONDS)
      expect(
        ["FIERCE TEMPER, COACH", "SCORES GO TO REMIX"].filter((line) => !shows(rig.machine, line)),
      ).toEqual([])
    }
  })

  test("the arcade's ghosts always get seed 0, and others a seed that varies", async () => {
    const seeds = []
    for (const ghosts of ["arcade", "arcade", "random", "random"]) {
      const { machine, operator, run, wait } = await atTitle()
      wait(7 * seeds.length)
      run(operator.startGame({ ghosts }))
      seeds.push(machine.recording.choices.seed)
    }
    expect([seeds.slice(0, 2), new Set(seeds).size]).toEqual([[0, 0], 3])
  })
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

  test("says why a muted sound test is silent", async () => {
    const { machine, operator, run, tap } = await atTitle()
    run(operator.openService())
    tap(Down, Setting.Volume)
    tap(Right)
    tap(Down, Setting.Count - Setting.Volume)
    tap(Start)
    expect(shows(machine, "SET TO MUTE")).toBe(true)
  })

  test("keeps a change when a replay takes the screen", async () => {
    const { machine, operator, run, tap, wait, saves } = await atTitle()
    run(operator.openService())
    tap(Right)
    machine.requestReplay(parseStickFile("L9", "short"))
    wait(10)
    const again = await atTitle({ saved: saves[0] })
    again.tap(Start)
    expect(again.machine.recording.choices.lives).toBe(5)
  })
})

describe("the machine keeps working", () => {
  test.each(Object.entries({ stuck: () => 1, chattering: (frame) => frame & 1 }))(
    "with a %s START, because the stick alone can play a whole game",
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
      expect([machine.kind, saves.length]).toEqual([ScreenKind.Attract, 1])
    },
  )

  test("after an exception, which returns it to the title with the scores intact", async () => {
    const rig = await atTitle()
    const { machine } = rig
    finishGame(rig)
    const { score } = players[0]
    // There is no brain number -1.
    machine.request({ kind: "replay", options: { ...machine.options, ghosts: -1 } })
    for (let step = 0; step < 1000 && !machine.exceptions.length; step++) machine.vm.step()
    expect(machine.exceptions).toHaveLength(1)
    rig.wait(SECONDS)
    expect([machine.screen, shows(machine, "PRESS START") || shows(machine, "FREE PLAY")]).toEqual([
      ScreenId.Title,
      true,
    ])
    expect(scoresOf(rig.saves[0])).toEqual([["AAA", score]])
  })
})

test("a handheld dims when left alone, but not in play, and a bartop never does", async () => {
  const { machine, operator, run, wait } = await atTitle({ board: "pico-handheld" })
  expect(machine.backlight).toBe(100)
  wait(61 * SECONDS)
  expect(machine.backlight).toBe(10)
  run(operator.startGame({ maze: "orchard" }))
  // No ghost ever comes to this corner, so the game goes on with the stick left alone.
  for (const [contacts, frames] of [
    [0, 258],
    [Down, 20],
    [Right, 20],
    [0, 61 * SECONDS],
  ])
    wait(frames, contacts)
  expect([machine.screen, machine.backlight]).toEqual([ScreenId.Play, 100])
  const bartop = await atTitle()
  bartop.wait(61 * SECONDS)
  expect(bartop.machine.backlight).toBe(100)
})
