import { game } from "../../src/engine/game"
import { setupFor } from "../content/game-setup"
import { ARCADE_GAME, GameChoices } from "../content/choices"
import { recordFrame, StickFile } from "../content/stick-file"
import { botGame } from "./play-bot"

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
