import { game, Phase } from "../../engine/game"
import { round } from "../../engine/round"
import { stick } from "../../input/switches"
import { askHost } from "../../platform/link"
import { PlayedBy } from "../play/game-options"
import { playing, session } from "../play/session"
import { NO_MORE_MOVES, STICK } from "./messages"
import { askBot } from "./user-code"

/** Returns the stick's direction for the next step. The host records it, or in a replay supplies it. */
export function relayStick(): number {
  if (game.phase === Phase.Finished) return NO_MORE_MOVES
  if (game.phase !== Phase.Playing || playing.practice) return stick
  const move = session.playedBy === PlayedBy.Bot ? askBot() : stick
  const answer = askHost(STICK, { round: game.rounds, frame: round.frame, stick: move })
  return answer === null ? move : answer
}
