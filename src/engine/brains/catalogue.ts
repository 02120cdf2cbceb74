/** Every brain. The menu, the command line and the comparison all read this list. */
import { Direction } from "../geometry"
import { Ghost, Mood } from "../ghost"
import { Brain, Search } from "./brain"
import { packTurn } from "./pack"
import { routedTurn } from "./routes"
import { aimAtPacman, aimByCharacter } from "./targets"
import { aimByRole } from "./team"
import { greedyTurn, randomTurn } from "./turns"

function wanderingTurn(ghost: Ghost, exits: number, target: number): Direction {
  return ghost.mood === Mood.Scatter ? greedyTurn(ghost, exits, target) : randomTurn(exits)
}

/** Saved games depend on what `random-each` deals, so it deals only the brains before it. */
export const RANDOM_EACH = 6
export const PACK = 7

/** The user's own are added to the end. */
export const BRAINS: Brain[] = [
  { name: "arcade", aim: aimByCharacter, turn: greedyTurn, search: Search.None, inCharacter: true },
  { name: "random", aim: aimAtPacman, turn: wanderingTurn, search: Search.None },
  { name: "dijkstra", aim: aimAtPacman, turn: routedTurn, search: Search.Dijkstra },
  { name: "astar", aim: aimAtPacman, turn: routedTurn, search: Search.AStar },
  { name: "team", aim: aimByRole, turn: routedTurn, search: Search.AStar },
  { name: "tracker", aim: aimByCharacter, turn: routedTurn, search: Search.AStar, inCharacter: true },
  { name: "random-each", aim: aimAtPacman, turn: greedyTurn, search: Search.None },
  { name: "pack", aim: aimAtPacman, turn: packTurn, search: Search.None, ignoresRedZones: true },
]
