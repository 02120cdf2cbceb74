import { describe, expect, test } from "vitest"
import { powerOn } from "../support/machines"
import { ReferencePainter } from "../../tools/machine/reference/painter"
import { GameEvent } from "../../src/engine/events"
import { Phase, game } from "../../src/engine/game"
import { CENTRED, xOf, yOf } from "../../src/engine/geometry"
import { ghosts, Place } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { players } from "../../src/engine/player"
import { maze } from "../../src/engine/setup"
import { mazeFromFile } from "../../tools/content/maze/library"
import { PictureCheck } from "../../tools/machine/reference/picture-check"
import { ODD_HOUSES } from "../support/houses"
import { Bot } from "../../tools/lab/bot"

const overlap = (a, b) =>
  a !== b &&
  Math.max(Math.abs(xOf(a.position) - xOf(b.position)), Math.abs(yOf(a.position) - yOf(b.position))) < 14

/**
 * Plays a game with the bot, checks the whole panel after every frame, and returns which situations occurred.
 */
async function playChecked(options, order, frames, botSeed = 1, letsGo = () => false) {
  const { firmware, machine, operator, run, wait } = await powerOn(options)
  wait(30)
  run(operator.startGame(order))
  const check = new PictureCheck(new ReferencePainter(firmware, order.coach), firmware.board.panel)
  const bot = new Bot(botSeed)
  const seen = {
    events: 0,
    phases: new Set(),
    overlaps: 0,
    tunnel: 0,
    door: 0,
    mazes: [],
    playFrames: 0,
    bytes: 0,
    transfers: 0,
  }
  let [bytes, transfers] = [0, 0]
  run(
    operator.play(() => (letsGo() ? CENTRED : bot.steer()), frames),
    () => {
      const settingUp =
        game.phase === Phase.Ready &&
        operator.phaseBefore !== Phase.Ready &&
        operator.phaseBefore !== Phase.Intro
      if (operator.inGame && game.phase !== Phase.Finished && !settingUp) {
        const difference = check.faultIn(machine.panel.picture())
        if (difference) throw new Error(`frame ${operator.frames}, ${Phase[game.phase]}: ${difference}`)
        seen.events |= operator.events
        seen.phases.add(game.phase)
        if (seen.mazes.at(-1) !== maze.name) seen.mazes.push(maze.name)
        seen.overlaps += Number(
          [pacman, ...ghosts].some((one) => ghosts.some((other) => overlap(one, other))),
        )
        seen.tunnel += Number([pacman, ...ghosts].some((actor) => actor.position >> 8 < 16))
        seen.door += Number(ghosts.some((ghost) => ghost.place === Place.Entering))
        if (operator.phaseBefore === Phase.Playing) {
          seen.playFrames++
          seen.bytes += machine.panel.bytes - bytes
          seen.transfers += machine.transfers - transfers
        }
      }
      ;[bytes, transfers] = [machine.panel.bytes, machine.transfers]
    },
  )
  return seen
}

describe("after every frame the panel equals an independent full repaint", () => {
  test("through a whole arcade game, within the bus budget", async () => {
    const seen = await playChecked({}, {}, Infinity, 13)
    expect(seen.events).toBe(GameEvent.FruitChanged * 2 - 1)
    expect(seen.phases.size).toBe(Phase.Finished)
    expect(Math.min(seen.overlaps, seen.tunnel, seen.door)).toBeGreaterThan(50)
    expect(seen.bytes / seen.playFrames).toBeLessThan(2600)
    expect(seen.transfers / seen.playFrames).toBeLessThan(26)
  })

  test.each([
    ["pico-handheld", { players: 2 }, 6000],
    ["pico-handheld", { maze: "lattice", ghosts: "random-each", temper: "fierce" }, 2500],
    ["pico-bartop", { maze: "orchard", ghosts: "team", players: 2 }, 3000],
    ["pico-bartop", { maze: "seedling", ghosts: "astar", temper: "moody" }, 2500],
    ["pico-bartop", { coach: true }, 5000],
    ["pico-bartop", { coach: true, ghosts: "pack" }, 1500],
    ["pico-bartop", { coach: true, maze: "orchard", ghosts: "tracker" }, 2500],
    ["pico-handheld", { coach: true, maze: "lattice", ghosts: "random-each", temper: "moody" }, 2500],
    ["pico-handheld", { fast: 1, hard: 1, maze: "lattice", coach: true }, 2000],
    ["pico-bartop", { speed: 1, temper: "junior" }, 2000],
  ])("on %s with %o", async (board, order, frames) => {
    expect((await playChecked({ board }, order, frames)).overlaps).toBeGreaterThan(0)
  })

  const recipe = { mazes: [mazeFromFile("test/fixtures/thin-walls.txt"), ...ODD_HOUSES], level: 6 }

  test.each(ODD_HOUSES)("with the $name house", async ({ name }) => {
    expect((await playChecked({ recipe }, { level: 6, maze: name }, 1800)).overlaps).toBeGreaterThan(0)
  })

  test("on a fast tour, where each of two players comes back to their own maze", async () => {
    const order = { level: 6, maze: "arcade", tour: true, fast: 1, players: 2 }
    const oneIsAhead = () => players[0].level !== players[1].level
    const { mazes } = await playChecked({ recipe }, order, 6000, 1, oneIsAhead)
    expect(mazes.slice(0, 4)).toEqual(["orchard", "seedling", "orchard", "seedling"])
  })

  test("at top speed in a small maze with thin walls and dead ends", async () => {
    expect((await playChecked({ recipe }, { level: 6 }, 4000)).events & GameEvent.AteGhost).toBeTruthy()
  })
})
