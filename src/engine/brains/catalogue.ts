/** Every brain. The menu, the command line and the comparison all read this list. */
import { Direction } from "../geometry"
import { Ghost, Mood } from "../ghost"
import { Brain, Search } from "./brain"
import { routedTurn } from "./routes"
import { aimAtPacman, aimByCharacter } from "./targets"
import { aimByRole } from "./team"
import { greedyTurn, randomTurn } from "./turns"

function wanderingTurn(ghost: Ghost, exits: number, target: number): Direction {
  return ghost.mood === Mood.Scatter ? greedyTurn(ghost, exits, target) : randomTurn(exits)
}

export const BRAINS: Brain[] = [
  { name: "arcade", aim: aimByCharacter, turn: greedyTurn, search: Search.None, inCharacter: true },
  { name: "random", aim: aimAtPacman, turn: wanderingTurn, search: Search.None },
  { name: "dijkstra", aim: aimAtPacman, turn: routedTurn, search: Search.Dijkstra },
  { name: "astar", aim: aimAtPacman, turn: routedTurn, search: Search.AStar },
  { name: "team", aim: aimByRole, turn: routedTurn, search: Search.AStar },
  { name: "tracker", aim: aimByCharacter, turn: routedTurn, search: Search.AStar, inCharacter: true },
]

/** One more choice follows the brains: each ghost draws its own. */
export const BRAIN_NAMES = BRAINS.map((brain: Brain): string => brain.name)
BRAIN_NAMES.push("random-each")
