/** Chooses a ghost's next turn in place of its brain, for the game that is in the engine. */
import { pack } from "../../../src/engine/brains/pack"
import { exits, ghost as viewOf } from "../../../src/engine/brains/user/api"
import { game, Phase } from "../../../src/engine/game"
import { Direction, setOf } from "../../../src/engine/geometry"
import { ghosts, Name, Place } from "../../../src/engine/ghost"
import { UserError } from "../../support/errors"

function whyNoTurn(name: Name): string | undefined {
  const { place, mustReverse } = ghosts[name]
  if (game.phase === Phase.Finished) return "the game is over"
  if (place !== Place.Roaming) return place < Place.Roaming ? "it is in the house" : "it has been eaten"
  return mustReverse ? "the rules are about to turn it back" : undefined
}

export function ghostTurns(name: Name): Direction[] {
  return whyNoTurn(name) ? [] : exits(viewOf(name))
}

export function turnGhost(name: Name, turn: Direction): void {
  const turns = ghostTurns(name)
  if (!turns.includes(turn)) {
    const choices = turns.map((each) => Direction[each]).join(" or ") || "back"
    const reason = whyNoTurn(name) ?? `from its next tile it can go only ${choices}`
    throw new UserError(`${Name[name]} cannot turn ${Direction[turn]}: ${reason}; see ghostTurns()`)
  }
  ghosts[name].plan = turn
  // Otherwise the `pack` brain would go on improving the plan.
  pack.undecided &= ~setOf(name)
}
