/** Shows that a user's brain has failed. The game carries on. */
import { Fault } from "../../engine/brains/user/guards"
import { game } from "../../engine/game"
import { Ghost } from "../../engine/ghost"
import { round } from "../../engine/round"
import { simulated, tellHost } from "../../platform/link"
import { BRAIN_FAILED } from "../host/messages"
import { showStatus } from "../../video/margin/notes"
import { playing } from "./session"

export function reportFault(ghost: Ghost, fault: Fault): void {
  showStatus("FAULT", "BRAIN ")
  if (simulated)
    tellHost(BRAIN_FAILED, {
      brain: playing.ghosts,
      ghost: ghost.name,
      fault,
      round: game.rounds,
      frame: round.frame,
    })
}
