import { game, Phase } from "../../engine/game"
import { round } from "../../engine/round"
import { stick } from "../../input/switches"
import { askHost } from "../../platform/link"
import { playing } from "../play/session"
import { NO_MORE_MOVES, STICK } from "./messages"

/** The stick for the next step. The host records it, or in a replay replaces it. */
export function relayStick(): number {
  if (game.phase === Phase.Finished) return NO_MORE_MOVES
  if (game.phase !== Phase.Playing || playing.practice) return stick
  const answer = askHost(STICK, { round: game.rounds, frame: round.frame, stick })
  return answer === null ? stick : answer
}
