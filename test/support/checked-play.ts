import { powerOn } from "./machines"
import { ReferencePainter } from "../../tools/reference-painter/painter"
import { Phase, game } from "../../src/engine/game"
import { CENTRED, xOf, yOf } from "../../src/engine/geometry"
import { ghosts, Place } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { maze } from "../../src/engine/setup"
import { PictureCheck } from "../../tools/reference-painter/picture-check"
import { Bot } from "../../tools/lab/bot"

const overlap = (a, b) =>
  a !== b &&
  Math.max(Math.abs(xOf(a.position) - xOf(b.position)), Math.abs(yOf(a.position) - yOf(b.position))) < 14

/**
 * Plays a game with the bot, checks the whole panel after every frame, and returns which situations occurred.
 */
export async function playChecked(options, order, frames, botSeed = 1, letsGo = () => false) {
  const { firmware, machine, operator, run, wait } = await powerOn(options)
  wait(30)
  run(operator.startGame(order))
  const check = new PictureCheck(new ReferencePainter(firmware, order.coach), firmware.board.panel)
  const bot = new Bot(botSeed)
  const seen = {
    events: 0,
    phases: new Set(),
    overlaps: 0,
    stacked: 0,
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
        seen.stacked += Number(new Set(ghosts.map((ghost) => ghost.position)).size < ghosts.length)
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
