/** A stand-in for the person who steers the ghost in versus, for tests and the bench. */
import { nearestExit } from "../../src/engine/brains/turns"
import { exitsOnward } from "../../src/engine/brains/index"
import { game, newGame, Phase, stepVersus } from "../../src/engine/game"
import { CENTRED, targetAt } from "../../src/engine/geometry"
import { blinky } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { moveOf } from "../../src/engine/versus"
import { ARCADE_GAME, GameChoices } from "../content/choices"
import { setupFor } from "../content/game-setup"
import { recordFrame, StickFile } from "../content/stick-file"
import { Bot } from "./bot"

/** Heads for Pac-Man even while scattering or blue, so it often overrules the brain. */
export function chasingStick(): number {
  return nearestExit(blinky.nextTile, exitsOnward(blinky.nextTile, blinky.heading), targetAt(pacman.tile))
}

/** Records a versus game between the built-in bot and chasingStick(). */
export function recordVersusGame(choices: Partial<GameChoices>, botSeed: number, frames: number): StickFile {
  const file: StickFile = { choices: { ...ARCADE_GAME, ...choices, versus: 1 }, rounds: [] }
  const bot = new Bot(botSeed)
  newGame(setupFor(file.choices))
  for (let frame = 0; frame < frames && game.phase !== Phase.Finished; frame++) {
    const isPlaying = game.phase === Phase.Playing
    const move = isPlaying ? moveOf(bot.steer(), chasingStick()) : CENTRED
    if (isPlaying) recordFrame(file, game.rounds, move)
    stepVersus(move)
  }
  return file
}
