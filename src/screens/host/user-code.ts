/** In the simulator a user's brains and bot run in the host's sandbox, so that a change to them needs no compile. */
import { Brain } from "../../engine/brains/brain"
import { BRAINS } from "../../engine/brains/catalogue"
import { FAILED } from "../../engine/brains/own/adapter"
import { Answer, gamePart, ghostPart, hostedBrain, PACMAN_ASKS } from "../../engine/brains/own/hosted"
import { Direction } from "../../engine/geometry"
import { Ghost, ghosts, Name } from "../../engine/ghost"
import { food } from "../../engine/player"
import { round } from "../../engine/round"
import { askHost, sendBytes, tellHost } from "../../platform/link"
import { showStatus } from "../../video/margin/notes"
import { BOT_MOVE, BRAIN_DECISION, FOOD, GHOST, HOSTED_BRAINS, TURN_PLANNED } from "./messages"

/** The place in the list of the user's brain that START plays, or 0 if START plays a built-in one. */
export let firstHostedBrain = 0

/** Objects never move in the heap, so a whole question's would leave no gap large enough for its own message. */
function sendFoodAndGhosts(): void {
  sendBytes(FOOD, food)
  for (const { name } of ghosts) tellHost(GHOST, ghostPart(name))
}

function askBrain(asker: Name, exits: number): Answer {
  sendFoodAndGhosts()
  const answer = askHost(BRAIN_DECISION, gamePart(asker, exits))
  if (answer.choice === FAILED) showStatus("FAULT", "BRAIN ")
  return answer
}

/** A brain that gives a target leaves the turn to the engine, and the host shows both. */
function reportingTurns(brain: Brain): Brain {
  const choose = brain.turn
  brain.turn = (ghost: Ghost, exits: number, target: number): Direction => {
    const turn = choose(ghost, exits, target)
    tellHost(TURN_PLANNED, { ghost: ghost.name, turn, frame: round.frame })
    return turn
  }
  return brain
}

/** Returns their labels, as a list of words. */
export function addHostedBrains(): string {
  let labels = ""
  for (const { label, kind, isFirst } of askHost(HOSTED_BRAINS, null) || []) {
    if (isFirst) firstHostedBrain = BRAINS.length
    BRAINS.push(reportingTurns(hostedBrain(label, kind, askBrain)))
    labels = labels + label + "|"
  }
  return labels
}

export function askBot(): number {
  sendFoodAndGhosts()
  return askHost(BOT_MOVE, gamePart(PACMAN_ASKS, 0))
}
