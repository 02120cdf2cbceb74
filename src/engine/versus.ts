/**
 * Versus, in which a second stick steers Blinky.
 *
 * His brain still plans every turn a tile ahead, just as in any game, and so it keeps its memory and draws
 * the same random numbers. The stick only overrules that plan, at the last moment. Nothing here lasts from
 * one frame to the next, so a snapshot holds none of it.
 */
import { exitsOnward } from "./brains/index"
import { CENTRED, Direction, has, opposite, tileAhead } from "./geometry"
import { blinky, Mode, Place } from "./ghost"
import { RED_ZONE } from "./maze"
import { tileFlags } from "./setup"

/**
 * Only stepVersus() sets `isUsed`, so a build that never calls it leaves out the code that this guards.
 * @record
 */
export const steering = { isUsed: false, stick: CENTRED }

const STICK_BITS = 4

/**
 * A move packs both sticks into one byte. If the ghost's stick is centred, the move is just Pac-Man's stick,
 * as it is in any other game.
 * @inline
 */
export function moveOf(pacmanStick: number, ghostStick: number): number {
  return pacmanStick | ((ghostStick ^ CENTRED) << STICK_BITS)
}

/** @inline */
export function pacmanStickIn(move: number): number {
  return move & ((1 << STICK_BITS) - 1)
}

/** @inline */
export function ghostStickIn(move: number): number {
  return (move >> STICK_BITS) ^ CENTRED
}

/** Returns the way that Blinky leaves the centre of his tile: the stick's, if he may go that way. */
export function steeredTurn(): Direction {
  const heading = blinky.heading
  const stick = steering.stick
  if (blinky.place !== Place.Roaming || !has(exitsOnward(blinky.tile, heading), stick)) return blinky.plan
  // This is the arcade's rule for its own ghosts: it looks at the tile that he came from, and spares blue ones.
  const mustGoStraight =
    tileFlags[tileAhead(blinky.tile, opposite(heading))] & RED_ZONE &&
    has(tileFlags[blinky.tile], heading) &&
    blinky.mode !== Mode.Frightened
  return mustGoStraight && stick !== heading ? blinky.plan : stick
}
