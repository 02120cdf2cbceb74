/** Every turn that a ghost plans goes through here, and from here to its brain. */
import { Direction, targetAt, tileAt } from "../geometry"
import { Ghost, ghosts, Mood, Place } from "../ghost"
import { EXITS, HOMEWARD_SHIFT, RED_ZONE } from "../maze"
import { nextRandom, seedRandom } from "../random"
import { maze, setup, tileFlags } from "../setup"
import { Search } from "./brain"
import { BRAINS } from "./catalogue"
import { brainOf, targetOf } from "./mind"
import { prepareRoutes, resetRoutes } from "./routes"
import { blueTurn, fleeingTurn, greedyTurn } from "./turns"

/** By set of exits: the only one, or MANY where there is a choice. */
const MANY = 4
const ONLY_EXIT = hex`04 00 01 04 02 04 04 04 03 04 04 04 04 04 04 04`

export let searchingGhosts = 0

export function dealBrains(): void {
  seedRandom(setup.seed)
  searchingGhosts = 0
  for (const ghost of ghosts) {
    const brain = BRAINS[setup.brain < BRAINS.length ? setup.brain : nextRandom() % BRAINS.length]
    brainOf[ghost.name] = brain
    if (brain.search !== Search.None) searchingGhosts++
  }
  if (searchingGhosts) prepareRoutes()
}

export function resetBrains(): void {
  if (searchingGhosts) resetRoutes()
}

/** The way a ghost that has just passed a tile's centre will leave the next tile. */
export function planTurn(ghost: Ghost): Direction {
  const heading = ghost.heading
  const flags = tileFlags[ghost.nextTile]
  const exits = flags & (EXITS ^ (1 << (heading ^ 2)))
  const isEyes = ghost.place >= Place.Eyes
  if (isEyes) if (!maze.greedyEyes) return flags >> HOMEWARD_SHIFT
  if (ONLY_EXIT[exits] !== MANY) return ONLY_EXIT[exits]
  if (!exits) return heading ^ 2

  if (isEyes) return greedyTurn(ghost, exits, targetAt(tileAt(maze.doorstep)))
  if (ghost.mood === Mood.Frightened) return setup.temper.flees ? fleeingTurn(ghost, exits) : blueTurn(exits)
  const brain = brainOf[ghost.name]
  if (tileFlags[ghost.tile] & RED_ZONE && brain.search === Search.None && exits & (1 << heading))
    return heading
  return brain.turn(ghost, exits, targetOf(ghost))
}
