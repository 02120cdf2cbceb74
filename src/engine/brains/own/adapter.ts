/** Makes a user's function into a Brain. If it fails, its ghost heads for Pac-Man as Blinky would. */
import { emit, GameEvent } from "../../events"
import { Direction, has } from "../../geometry"
import { Ghost } from "../../ghost"
import { Brain, Search } from "../brain"
import { isChasing, targetOf } from "../mind"
import { routedTurn } from "../routes"
import { aimAtPacman } from "../targets"
import { greedyTurn } from "../turns"
import { attempt, fail, Fault } from "./guards"
import { ghost as viewOf, Ghost as GhostView, targetOfTile, Tile } from "./senses"

/** It may throw, to stop the game. */
export type FaultHandler = (ghost: Ghost, fault: Fault, error: unknown) => void

function guarded(ghost: Ghost, choose: (me: GhostView) => number, onFault: FaultHandler): number {
  attempt.effort = 0
  attempt.fault = Fault.Threw
  try {
    return choose(viewOf(ghost.name))
  } catch (error) {
    onFault(ghost, attempt.fault, error)
    return -1
  }
}

function lastTarget(ghost: Ghost): number {
  return ghost.target > 0 ? ghost.target : aimAtPacman()
}

export function aimingBrain(
  name: string,
  target: (me: GhostView) => Tile,
  searches: boolean,
  onFault: FaultHandler,
): Brain {
  function chooseTarget(me: GhostView): number {
    return targetOfTile(target(me))
  }
  function rethink(ghost: Ghost): void {
    const before = ghost.target
    if (isChasing(ghost)) ghost.target = guarded(ghost, chooseTarget, onFault)
    if (searches && ghost.target !== before) emit(GameEvent.GhostChanged)
  }
  function aimedTurn(ghost: Ghost, exits: number): Direction {
    rethink(ghost)
    return greedyTurn(ghost, exits, targetOf(ghost))
  }
  const search = searches ? Search.AStar : Search.None
  return { name, aim: lastTarget, turn: searches ? routedTurn : aimedTurn, search, rethink }
}

export function turningBrain(name: string, pick: (me: GhostView) => Direction, onFault: FaultHandler): Brain {
  function pickedTurn(ghost: Ghost, exits: number, target: number): Direction {
    function pickLegally(me: GhostView): number {
      const way = pick(me)
      return way === (way & 3) && has(exits, way) ? way : fail(Fault.IllegalTurn)
    }
    const chosen = isChasing(ghost) ? guarded(ghost, pickLegally, onFault) : -1
    return chosen < 0 ? greedyTurn(ghost, exits, target) : chosen
  }
  return { name, aim: aimAtPacman, turn: pickedTurn, search: Search.None, ignoresRedZones: true }
}
