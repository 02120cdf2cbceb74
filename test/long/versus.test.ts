import { expect, test } from "vitest"
import { game, Phase } from "../../src/engine/game"
import { CENTRED, Direction } from "../../src/engine/geometry"
import { blinky, Mode, Place } from "../../src/engine/ghost"
import { player } from "../../src/engine/player"
import { SECOND_STICK_SHIFT, Switch } from "../../src/input/switches"
import { ABANDONED_AFTER, ScreenId, ScreenKind, SECONDS } from "../../src/screens/screen"
import { moveOf, pacmanStickIn } from "../../src/engine/versus"
import { Setting } from "../../src/storage/setting"
import { Bot } from "../../tools/lab/bot"
import { chasingStick } from "../../tools/lab/ghost-bot"
import { ReferencePainter } from "../../tools/reference-painter/painter"
import { PictureCheck } from "../../tools/reference-painter/picture-check"
import { useBrains } from "../../tools/sandbox/in-engine"
import { startFreeGame } from "../../tools/simulator/staging"
import { atTitle, changeSettings, shows } from "../support/cabinet"
import { simulatorWith, stateOf, statesInNode } from "../support/hosted-code"

const showsAll = (machine, ...lines) => expect(lines.filter((line) => !shows(machine, line))).toEqual([])
const second = (contact) => contact << SECOND_STICK_SHIFT

function openMenu({ tap, wait }) {
  tap(Switch.Down)
  wait(20)
}

/** Plays a game to its end, with Pac-Man's stick held one way. Returns his score. */
function playOut({ run, operator, wait }, stick) {
  run(operator.play(() => stick))
  wait(20)
  return player.score
}

test("the same play in both games is a draw, and enters no table", async () => {
  const cabinet = await atTitle()
  const { machine, run, operator, saves, wait } = cabinet
  run(operator.startGame({ versus: 1 }))
  const score = playOut(cabinet, Direction.Right)
  showsAll(machine, "SWAP!", `SCORE TO BEAT: ${score}`)
  run(operator.swap())
  playOut(cabinet, Direction.Right)
  showsAll(machine, `PLAYER ONE: ${score}`, `PLAYER TWO: ${score}`, "A DRAW!")
  wait(20 * SECONDS)
  expect([machine.screen, saves, score > 0]).toEqual([ScreenId.Title, [], true])
})

test.each([
  [0, "PLAYER ONE WINS!"],
  [1, "PLAYER TWO WINS!"],
])("each player keeps their stick, and the higher score wins", async (better, verdict) => {
  const cabinet = await atTitle()
  const { machine, run, operator, tap, wait } = cabinet
  const scores = [0, 1].map((turn) => {
    run(turn ? operator.swap() : operator.startGame({ versus: 1 }))
    const bot = new Bot(1)
    run(operator.play(() => moveOf(bot.steer(), chasingStick()), turn === better ? 700 : 0))
    run(operator.play(() => moveOf(CENTRED, chasingStick())))
    return player.score
  })
  // A START that was meant for GAME OVER does not skip the result.
  tap(Switch.Start)
  wait(SECONDS)
  showsAll(machine, `PLAYER ONE: ${scores[0]}`, `PLAYER TWO: ${scores[1]}`, verdict)
  tap(Switch.Start)
  expect(machine.screen).toBe(ScreenId.Title)
})

test.each([
  ["pico-bartop", { coach: true }],
  ["pico-handheld", {}],
])("on %s, every frame of the second game is right, with the crown on", async (board, aids) => {
  const cabinet = await atTitle({ board })
  const { firmware, machine, run, operator } = cabinet
  run(operator.startGame({ versus: 1, ...aids }))
  playOut(cabinet, CENTRED)
  run(operator.swap())
  const check = new PictureCheck(new ReferencePainter(firmware, aids.coach), firmware.board.panel)
  const [bot, seen] = [new Bot(2), new Set()]
  const looks = ["hunting", "blue", "flashing", "eyes", "house"]
  const checkPicture = () => {
    if (game.phase === Phase.Ready && operator.phaseBefore === Phase.Dying) return
    expect(check.faultIn(machine.panel.picture())).toBeUndefined()
    if (blinky.place !== Place.Roaming) seen.add(blinky.place >= Place.Eyes ? "eyes" : "house")
    else seen.add(blinky.flashing ? "flashing" : blinky.mode === Mode.Frightened ? "blue" : "hunting")
  }
  while (seen.size < looks.length && game.phase !== Phase.GameOver)
    run(
      operator.play(() => moveOf(bot.steer(), seen.has("eyes") ? CENTRED : chasingStick()), 1),
      checkPicture,
    )
  expect(seen).toEqual(new Set(looks))
})

test("the game waits behind a screen that says who plays what, and then pauses like any other", async () => {
  const cabinet = await atTitle()
  const { machine, tap, wait } = cabinet
  openMenu(cabinet)
  tap(Switch.Right, 2)
  showsAll(machine, "VERSUS", "NO HIGH SCORES IN VERSUS")
  tap(Switch.Start)
  wait(10 * SECONDS)
  showsAll(machine, "PLAYER ONE", "EATS THE DOTS", "PLAYER TWO", "STEERS THIS GHOST")
  expect([machine.screen, machine.steps]).toEqual([ScreenId.Versus, 0])
  tap(Switch.Start)
  wait(5 * SECONDS)
  tap(Switch.Start)
  const { steps } = machine
  tap(second(Switch.Up))
  expect([machine.screen, machine.paused, machine.steps]).toEqual([ScreenId.Play, true, steps])
})

test("a match that is abandoned at the swap leaves nothing behind for the demo or the next game", async () => {
  const cabinet = await atTitle()
  const { firmware, machine, run, operator, saves, wait } = cabinet
  run(operator.startGame({ versus: 1 }))
  playOut(cabinet, CENTRED)
  wait(ABANDONED_AFTER)
  expect([machine.kind, saves]).toEqual([ScreenKind.Attract, []])
  while (machine.screen !== ScreenId.Demo) wait(1)
  wait(SECONDS)
  expect([machine.options.versus, shows(machine, "2UP")]).toEqual([0, false])
  run(operator.startGame())
  const check = new PictureCheck(new ReferencePainter(firmware), firmware.board.panel)
  run(operator.play(() => Direction.Right, 5 * SECONDS))
  expect(check.faultIn(machine.panel.picture())).toBeUndefined()
})

test("a match costs two credits in all, and one credit buys an ordinary game", async () => {
  const cabinet = await atTitle()
  const { machine, run, operator, tap, wait } = cabinet
  changeSettings(cabinet, { [Setting.Coins]: 1 })
  tap(Switch.Coin, 3)
  run(operator.startGame({ versus: 1 }))
  playOut(cabinet, CENTRED)
  run(operator.swap())
  playOut(cabinet, CENTRED)
  expect([machine.screen, machine.halfCredits]).toEqual([ScreenId.VersusResult, 2])
  wait(SECONDS)
  tap(Switch.Start)
  wait(20)
  showsAll(machine, "PRESS START: 1 PLAYER")
  tap(Switch.Start)
  expect([machine.screen, machine.options.versus, machine.halfCredits]).toEqual([ScreenId.Play, 0, 0])
})

test("in free play COIN quits a match between games, and both buttons still open the service menu", async () => {
  const cabinet = await atTitle()
  const { machine, run, operator, tap, wait } = cabinet
  run(operator.startGame({ versus: 1 }))
  playOut(cabinet, CENTRED)
  tap(Switch.Coin)
  expect(machine.screen).toBe(ScreenId.Title)
  wait(5, Switch.Start)
  expect(machine.screen).toBe(ScreenId.Versus)
  wait(SECONDS, Switch.Start | Switch.Coin)
  expect(machine.screen).toBe(ScreenId.Service)
})

test.each([{ kind: "step" }, { kind: "pause", on: true }])(
  "the page's %o, on the frame after START, neither skips the introduction nor spoils the picture",
  async (request) => {
    const { machine, tap, wait } = await atTitle()
    startFreeGame(machine, { players: 2, versus: 1 })
    machine.ask(request)
    wait(20)
    expect([machine.screen, machine.steps]).toEqual([ScreenId.Versus, 0])
    tap(Switch.Start)
    wait(20)
    showsAll(machine, "READY!")
    expect([machine.paused, machine.differenceFromRepaint()]).toEqual([false, undefined])
  },
)

test("versus and practice turn each other off", async () => {
  const cabinet = await atTitle()
  const { machine, tap } = cabinet
  openMenu(cabinet)
  tap(Switch.Right, 2)
  tap(Switch.Up, 3)
  tap(Switch.Right)
  expect([shows(machine, "LEVEL 1"), shows(machine, "VERSUS")]).toEqual([true, false])
  tap(Switch.Down, 3)
  tap(Switch.Left)
  expect([shows(machine, "LEVEL 1"), shows(machine, "VERSUS A BOT")]).toEqual([false, true])
})

test("outside versus, the second stick steers only on player two's turn", async () => {
  const cabinet = await atTitle()
  const { machine, run, operator, wait } = cabinet
  run(operator.startGame({ players: 2 }))
  while (machine.moment.round < 3) wait(1, second(Switch.Right))
  expect(machine.recording.rounds.map((moves) => moves.map(({ stick }) => stick))).toEqual([
    [CENTRED],
    [Direction.Right],
  ])
})

test("the switch test shows a board's second stick", async () => {
  const { machine, run, operator, tap, wait } = await atTitle({ board: "pico-versus" })
  run(operator.openService())
  tap(Switch.Down, Setting.Count + 2)
  tap(Switch.Start)
  for (const name of ["Up", "Left", "Down", "Right"]) {
    const label = name.toUpperCase()
    wait(10, second(Switch[name]))
    showsAll(machine, `${`2${label}`.padEnd(7)}CLOSED`, `${label.padEnd(7)}OPEN`)
  }
})

test("against the user's own bot, and a brain that remembers and looks ahead, a replay is exact", async () => {
  const brain = `let asked = 0
    export const target = () => ({ x: clone().step(0, 12).ghost(0).x, y: asked++ % 31 })`
  const { simulator, until } = await simulatorWith(brain, "export const steer = () => 3")
  const machine = simulator.playerMachine
  until(() => machine.frames > 40)
  startFreeGame(machine, { players: 1, versus: 1 })
  until(() => machine.screen === ScreenId.Versus)
  simulator.runFrame(Switch.Start)
  for (let frame = 0; frame < 12 * SECONDS; frame++) simulator.runFrame(1 << ((frame >> 5) & 3))
  const { recording, steps } = machine
  expect(new Set(recording.rounds[0].map(({ stick }) => pacmanStickIn(stick)))).toEqual(
    new Set([Direction.Right]),
  )
  const states = statesInNode(recording)
  expect([stateOf(machine), machine.brainFailure]).toEqual([states[steps], undefined])
  await simulator.openReplay(recording, "game")
  for (const step of [steps, 400, 555]) {
    simulator.replayer.seek(step)
    expect(stateOf(simulator.shown)).toBe(states[step])
  }
  useBrains([])
})
