import { newGame, Phase, game, stepGame } from "../../src/engine/game"
import { CENTRED } from "../../src/engine/geometry"
import type { HostSetup } from "../content/game-setup"
import { Bot } from "./bot"

/**
 * A class of bot. Each game gets a new instance, which is asked for the stick's direction before each frame
 * of play.
 */
export type PlayerClass = new (seed: number) => { steer(): number }

/**
 * Lets a bot play a game, and yields after every frame: the stick's direction in play, and undefined between
 * rounds.
 */
export function* botGame(
  setup: HostSetup,
  botSeed: number,
  framesOfPlay: number,
  Player: PlayerClass = Bot,
): Generator<number | undefined> {
  const bot = new Player(botSeed)
  newGame(setup)
  for (let frames = 0; frames < framesOfPlay && game.phase !== Phase.Finished;) {
    const stick = game.phase === Phase.Playing ? bot.steer() : undefined
    stepGame(stick ?? CENTRED)
    if (stick !== undefined) frames++
    yield stick
  }
}
