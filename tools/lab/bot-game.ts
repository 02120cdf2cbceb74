import { newGame, Phase, game, stepGame } from "../../src/engine/game"
import { CENTRED } from "../../src/engine/geometry"
import { Bot } from "./bot"
import { HostSetup, setupFor } from "../content/game-setup"
import { ARCADE_GAME, GameChoices } from "../content/choices"
import { recordFrame, StickFile } from "../content/stick-file"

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

export function recordBotGame(
  choices: Partial<GameChoices>,
  botSeed: number,
  framesOfPlay: number,
): StickFile {
  const file: StickFile = { choices: { ...ARCADE_GAME, ...choices }, rounds: [] }
  for (const stick of botGame(setupFor(choices), botSeed, framesOfPlay))
    if (stick !== undefined) recordFrame(file, game.rounds, stick)
  return file
}
