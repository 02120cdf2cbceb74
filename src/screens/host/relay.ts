import { game, Phase } from "../../engine/game"
import { round } from "../../engine/round"
import { moveOf } from "../../engine/versus"
import { HAS_VERSUS } from "../../generated/target"
import { stick } from "../../input/switches"
import { askHost } from "../../platform/link"
import { PlayedBy } from "../play/game-options"
import { playing, session } from "../play/session"
import { moveOfSticks } from "../play/versus"
import { NO_MORE_MOVES, STICK } from "./messages"
import { askBot } from "./user-code"

/** Returns the move for the next step. The host records it, or in a replay supplies it. */
export function relayStick(): number {
  if (game.phase === Phase.Finished) return NO_MORE_MOVES
  let move = HAS_VERSUS ? moveOfSticks() : stick
  if (game.phase !== Phase.Playing) return move
  if (session.playedBy === PlayedBy.Bot) {
    move = askBot()
    if (HAS_VERSUS && playing.versus) move = moveOf(move, stick)
  }
  const answer = askHost(STICK, { round: game.rounds, frame: round.frame, stick: move })
  return answer === null ? move : answer
}
