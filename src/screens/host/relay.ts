import { game, Phase } from "../../engine/game"
import { round } from "../../engine/round"
import { stick } from "../../input/switches"
import { readWires, sendNumbers, wire } from "../../platform/link"
import { NO_MORE_MOVES, STICK_TOPIC, Wire } from "../../platform/link-protocol"
import { PlayedBy, playing, session } from "../play/session"

/** The simulator's host records each frame's stick, and in a replay answers with the recorded one. */
export function relayStick(): number {
  if (game.phase === Phase.Finished) return NO_MORE_MOVES
  if (game.phase !== Phase.Playing || playing.practice) return stick
  sendNumbers(STICK_TOPIC, [game.rounds, round.frame, stick])
  if (session.playedBy === PlayedBy.Person) return stick
  readWires()
  return wire(Wire.ReplayStick)
}
