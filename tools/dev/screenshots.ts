/** Draws the manual's pictures, by playing the firmware in the VM. */
import "../support/device-globals"
import { Phase, game } from "../../src/engine/game"
import { CENTRED } from "../../src/engine/geometry"
import { Ghost, ghosts, Mood, Place } from "../../src/engine/ghost"
import { Switch } from "../../src/input/switches"
import { SECONDS } from "../../src/screens/screen"
import { projectPath, writeFile } from "../support/files"
import { loadBoard } from "../content/board"
import { compileFirmware } from "../firmware/firmware"
import { pngOf } from "../support/png"
import { Bot } from "../lab/bot"
import { WantedGame, Operator, Script } from "../machine/operator"
import { vmFactory } from "../machine/vm-factory"
import { Machine } from "../machine/machine"

/** Until all four have been on the hunt for a moment. */
function* playIntoChase(operator: Operator, order: WantedGame): Script {
  const bot = new Bot(3)
  const isChasing = (ghost: Ghost): boolean => ghost.place === Place.Roaming && ghost.mood === Mood.Chase
  yield* operator.startGame(order)
  for (let frames = 0; frames < SECONDS && game.phase !== Phase.Finished;) {
    yield* operator.play(() => bot.steer(), 1)
    frames = game.phase === Phase.Playing && ghosts.every(isChasing) ? frames + 1 : 0
  }
}

/** A board shows all of the coach's marks only while the game stands still. */
function* pauseInChase(operator: Operator, order: WantedGame): Script {
  yield* playIntoChase(operator, order)
  yield* operator.tap(Switch.Start)
}

function* signGames(operator: Operator): Script {
  for (const [seed, brain] of ["arcade", "team", "tracker", "arcade"].entries()) {
    const bot = new Bot(seed)
    yield* operator.startGame({ ghosts: brain })
    yield* operator.play(() => bot.steer())
    yield* operator.enterInitials([1, 14, 19])
  }
  yield* operator.hold(0, SECONDS)
}

/** Left alone, he is soon caught. */
function* getCaught(operator: Operator): Script {
  yield* operator.startGame({ practice: 5 })
  yield* operator.play(() => CENTRED, SECONDS * 5)
  while (game.phase === Phase.Playing) yield* operator.play(() => CENTRED, 1)
  yield* operator.hold(0, SECONDS)
}

function* showPattern(operator: Operator): Script {
  yield* operator.startGame({ practice: 1, pattern: true })
  while (game.phase !== Phase.Playing) yield* operator.play(() => CENTRED, 1)
  yield* operator.play(() => CENTRED, 2)
}

function* openService(operator: Operator): Script {
  yield* operator.openService()
  yield* operator.hold(0, 3 * SECONDS)
}

function* openTestCard(operator: Operator): Script {
  yield* operator.openService()
  yield* operator.tap(Switch.Up, 3)
  yield* operator.tap(Switch.Start)
}

const SCENES: Record<string, (operator: Operator) => Script> = {
  title: (operator) => operator.hold(0, 80),
  cast: (operator) => operator.hold(0, 15 * SECONDS),
  menu: (operator) => operator.tap(Switch.Down),
  service: openService,
  "test-card": openTestCard,
  scores: signGames,
  caught: getCaught,
  pattern: showPattern,
  play: (operator) => playIntoChase(operator, {}),
  lattice: (operator) => playIntoChase(operator, { maze: "lattice", players: 2 }),
  coach: (operator) => pauseInChase(operator, { coach: true }),
  "coach-team": (operator) => pauseInChase(operator, { coach: true, ghosts: "team", maze: "orchard" }),
  handheld: (operator) => playIntoChase(operator, { coach: true, ghosts: "tracker", maze: "seedling" }),
}

for (const [name, scene] of Object.entries(SCENES)) {
  const firmware = await compileFirmware({
    board: loadBoard(name === "handheld" ? "pico-handheld" : "pico-bartop"),
  })
  const machine = await Machine.start(vmFactory(), firmware)
  const operator = new Operator(firmware.catalogue)
  machine.run(operator.hold(0, SECONDS))
  machine.run(scene(operator))
  writeFile(projectPath("docs/images", `${name}.png`), pngOf(machine.panel.picture(), machine.panel.width, 1))
}
