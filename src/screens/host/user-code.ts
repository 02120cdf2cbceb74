/**
 * In the simulator, a user's brains and bot run in the host's sandbox, so that editing them needs no
 * recompile. This is the firmware's side of that.
 */
import { Brain } from "../../engine/brains/brain"
import { BRAINS } from "../../engine/brains/catalogue"
import { FAILED } from "../../engine/brains/user/adapter"
import { decision, MAX_EFFORT } from "../../engine/brains/user/guards"
import {
  Answer,
  Asker,
  gamePart,
  ghostPart,
  hostedBrain,
  PACMAN_ASKS,
  positionPart,
} from "../../engine/brains/user/hosted"
import { Direction } from "../../engine/geometry"
import { Ghost, ghosts, Mode, Name } from "../../engine/ghost"
import { food } from "../../engine/player"
import { round } from "../../engine/round"
import { setup } from "../../engine/setup"
import { askHost, sendBytes, tellHost } from "../../platform/link"
import { showStatus } from "../../video/margin/notes"
import {
  BOT_MOVE,
  BRAIN_DECISION,
  FOOD,
  GHOST,
  HOSTED_BRAINS,
  LOOKS_AHEAD,
  POSITION,
  TURN_PLANNED,
} from "./messages"
import { sendSnapshot } from "./snapshots"

/** The index of the user's brain that START plays, or 0 if START plays a built-in one. */
export let firstHostedBrain = 0

/**
 * A question is sent in parts. The heap is never compacted, so building it whole could leave no free block
 * large enough for its message.
 */
function sendFirstParts(asker: Asker): void {
  sendBytes(FOOD, food)
  for (const { name } of ghosts) tellHost(GHOST, ghostPart(name))
  if (!askHost(LOOKS_AHEAD, { brain: setup.choices.ghosts, asker })) return
  // A snapshot takes many ops. Counting them makes a rewind pause after this step, as it does for a board's brain.
  decision.effort = MAX_EFFORT
  sendSnapshot()
  tellHost(POSITION, positionPart(asker))
}

function askBrain(asker: Name, exits: number, decides: Mode): Answer {
  sendFirstParts(asker)
  const answer = askHost(BRAIN_DECISION, gamePart(asker, exits, decides))
  if (answer.choice === FAILED) showStatus("FAULT", "BRAIN ")
  return answer
}

/**
 * Wraps a brain to report each turn. When a brain gives only a target the engine picks the turn, and the host
 * displays both.
 */
function reportingTurns(brain: Brain): Brain {
  const choose = brain.turn
  brain.turn = (ghost: Ghost, exits: number, target: number): Direction => {
    const turn = choose(ghost, exits, target)
    tellHost(TURN_PLANNED, { ghost: ghost.name, turn, frame: round.frame })
    return turn
  }
  return brain
}

/** Adds the user's brains to the engine, and returns their menu labels as a list of words. */
export function addHostedBrains(): string {
  let labels = ""
  for (const hosted of askHost(HOSTED_BRAINS, null) || []) {
    if (hosted.isFirst) firstHostedBrain = BRAINS.length
    BRAINS.push(reportingTurns(hostedBrain(hosted.label, hosted, askBrain)))
    labels = labels + hosted.label + "|"
  }
  return labels
}

export function askBot(): number {
  sendFirstParts(PACMAN_ASKS)
  return askHost(BOT_MOVE, gamePart(PACMAN_ASKS, 0, Mode.Chase))
}
