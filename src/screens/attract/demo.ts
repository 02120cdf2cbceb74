/** The demo screen, on which the machine plays a recorded game. */
import { silence } from "../../audio/player"
import { game, Phase, stepGame } from "../../engine/game"
import { CENTRED } from "../../engine/geometry"
import { DEMO_MOVES, demoOptions } from "../../generated/game"
import { Setting } from "../../storage/setting"
import { settings } from "../../storage/settings"
import { showStatus } from "../../video/margin/notes"
import { presentStep } from "../play/game-frame"
import { nextMove, reader, rewindReader } from "../moves"
import { anyOf, FROM_ATTRACT, Screen, ScreenId, ScreenKind } from "../screen"
import { PlayedBy } from "../play/game-options"
import { copyOptions, playing, startGame } from "../play/session"

function enter(): void {
  copyOptions(playing, demoOptions())
  startGame(PlayedBy.Demo)
  showStatus("DEMO")
  rewindReader()
}

function update(age: number): ScreenId {
  if (!age) presentStep(false)
  if (game.rounds) stepGame(nextMove(DEMO_MOVES))
  // The opening pauses run at three times their speed, because nobody needs time to get ready.
  else for (let step = 0; step < 3 && !game.rounds; step++) stepGame(CENTRED)
  presentStep(reader.at + reader.framesUsed > 0 && !settings[Setting.SilentAttract])
  const isOver = reader.at === DEMO_MOVES.length || (game.rounds && game.phase !== Phase.Playing)
  return isOver ? ScreenId.HighScores : ScreenId.Stay
}

export const demo: Screen = {
  id: ScreenId.Demo,
  kind: ScreenKind.Attract,
  leadsTo: FROM_ATTRACT | anyOf(ScreenId.HighScores),
  enter,
  update,
  leave: silence,
}
