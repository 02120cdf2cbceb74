/** A user's brain has failed. The game goes on, and says so. */
import { Fault } from "../../engine/brains/own/guards"
import { game } from "../../engine/game"
import { Ghost } from "../../engine/ghost"
import { round } from "../../engine/round"
import { sendNumbers, simulated } from "../../platform/link"
import { FAULT_TOPIC } from "../../platform/link-protocol"
import { showStatus } from "../../video/notes"
import { playing } from "./session"

export function reportFault(ghost: Ghost, fault: Fault): void {
  showStatus("FAULT", "BRAIN ")
  if (simulated) sendNumbers(FAULT_TOPIC, [playing.ghosts, ghost.name, fault, game.rounds, round.frame])
}
