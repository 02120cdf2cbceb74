/** The list of brains. The game menu, the command line and `dotcade compare` all read it. */
import { Direction } from "../geometry"
import { Ghost, Mode } from "../ghost"
import { Brain, Search } from "./brain"
import { packTurn } from "./pack"
import { routedTurn } from "./routes"
import { aimAtPacman, aimByCharacter } from "./targets"
import { aimByRole } from "./team"
import { greedyTurn, randomTurn } from "./turns"

function wanderingTurn(ghost: Ghost, exits: number, target: number): Direction {
  return ghost.mode === Mode.Scatter ? greedyTurn(ghost, exits, target) : randomTurn(exits)
}

/**
 * `random-each` gives each ghost one of the brains before it in the list. Saved games depend on that, so it
 * must not move.
 */
export const RANDOM_EACH = 6
export const PACK = 7

/** The user's own brains are added to the end. */
export const BRAINS: Brain[] = [
  { name: "arcade", aim: aimByCharacter, turn: greedyTurn, search: Search.None, usesArcadeTargets: true },
  { name: "random", aim: aimAtPacman, turn: wanderingTurn, search: Search.None },
  { name: "dijkstra", aim: aimAtPacman, turn: routedTurn, search: Search.Dijkstra },
  { name: "astar", aim: aimAtPacman, turn: routedTurn, search: Search.AStar },
  { name: "team", aim: aimByRole, turn: routedTurn, search: Search.AStar },
  { name: "tracker", aim: aimByCharacter, turn: routedTurn, search: Search.AStar, usesArcadeTargets: true },
  { name: "random-each", aim: aimAtPacman, turn: greedyTurn, search: Search.None },
  { name: "pack", aim: aimAtPacman, turn: packTurn, search: Search.None, ignoresRedZones: true },
]
