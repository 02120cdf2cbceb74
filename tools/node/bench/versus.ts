/** The bench's script for a board with a second stick: versus matches, steered through both sets of pins. */
import { CENTRED } from "../../../src/engine/geometry"
import { match } from "../../../src/engine/match"
import { moveOf } from "../../../src/engine/versus"
import { Switch } from "../../../src/input/switches"
import { SECONDS } from "../../../src/screens/screen"
import { Bot } from "../../lab/bot"
import { chasingStick } from "../../lab/ghost-bot"
import { Script, WantedGame } from "../../simulator/operator"
import { Session } from "./session"

/**
 * After this long, Pac-Man's stick is released until the first game is lost. So a run of the usual length
 * includes the swap, after which each stick has the other job.
 */
const FIRST_GAME_FRAMES = 25 * SECONDS

export function* playVersus(session: Session, wanted: WantedGame, seconds: number, botSeed: number): Script {
  const { operator } = session
  yield* operator.hold(0, SECONDS)
  const start = operator.frames
  const end = start + seconds * SECONDS
  const bot = new Bot(botSeed)
  const givesUp = (): boolean => !match.isSwapped && operator.frames - start > FIRST_GAME_FRAMES
  const steer = (): number => moveOf(givesUp() ? CENTRED : bot.steer(), chasingStick())
  for (let game = 0; operator.frames < end; game++) {
    session.activity = "menus"
    if (game && game % 2 === 0) {
      yield* operator.hold(0, 2 * SECONDS)
      yield* operator.tap(Switch.Start)
    }
    yield* game % 2 ? operator.swap() : operator.startGame({ ...wanted, versus: 1 })
    session.activity = "intermission"
    yield* operator.play(steer, end - operator.frames)
  }
}
