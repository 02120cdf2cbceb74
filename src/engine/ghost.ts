/**
 * A ghost's state. It is two independent state machines, because a ghost can be blue while it is in the
 * house.
 *
 *   place:  Waiting --release--> Leaving --clearDoor--> Roaming --getEaten--> Eyes
 *              ^                                                               | reachDoor
 *              '------------------------- revive --------------------- Entering
 *
 *   mode:   Scatter <--switchMode--> Chase;   either --frighten--> Frightened --calm, revive--> either
 *
 * The arrows are the functions in this file. Nothing else changes a ghost's place or mode.
 */
import { emit, GameEvent } from "./events"
import { Actor, Direction, FIELD_TILES, isAtCentre, pixelAhead, tileAt, tileCornerOf } from "./geometry"
import { changePace, Pace, Speed } from "./pace"
import { SLOW_ZONE } from "./maze"
import { maze, tileFlags } from "./setup"

export enum Name {
  Blinky,
  Pinky,
  Inky,
  Clyde,
}

export enum Place {
  Waiting,
  Leaving,
  Roaming,
  Eyes,
  Entering,
}

export enum Mode {
  Scatter,
  Chase,
  Frightened,
}

const FIRST_HEADINGS = [Direction.Left, Direction.Down, Direction.Up, Direction.Up]

// The VM finds a field by a linear search, so the most used fields come first.
export class Ghost implements Actor {
  /**
   * The speed pattern in use, rotated to line up with the ghost clock. It is 0 unless the ghost is roaming.
   */
  steps = 0
  position = 0
  heading = Direction.Left
  /**
   * The tile in which it can hit Pac-Man. As in the arcade, this is not updated until its first step outside
   * the house.
   */
  tile = 0
  tileCorner = 0
  place = Place.Waiting
  mode = Mode.Scatter
  /** `nextTile` is the tile whose centre it will pass next, and `plan` is the way it will go from there. */
  nextTile = 0
  plan = Direction.Left
  mustReverse = false
  /** How many times it has switched between scatter and chase in this round. */
  modeSwitches = 0
  /** Blinky's stage as Cruise Elroy, 1 or 2, when he speeds up near the end of a level. Otherwise it is 0. */
  elroy = 0
  flashing = false
  /** It stops being blue when the fright timer has counted down to this. */
  calmsAt = 0
  /** Its brain may store a target or a tile here. */
  target = 0
  pace = new Pace()
  name: Name

  constructor(name: Name) {
    this.name = name
  }
}

export const blinky = new Ghost(Name.Blinky)
export const pinky = new Ghost(Name.Pinky)
export const inky = new Ghost(Name.Inky)
export const clyde = new Ghost(Name.Clyde)
export const ghosts = [blinky, pinky, inky, clyde]

/** The number of ghosts in each tile, which makes the test for a collision a single lookup. */
export const ghostsOnTile = Buffer.alloc(FIELD_TILES)

/**
 * How many ghosts are waiting in or leaving the house, and how many are eyes. A tick skips the work for these
 * when there are none.
 * @record
 */
export const ghostCounts = { inHouse: 0, eaten: 0 }

/** @inline */
export function isHunting(ghost: Ghost): boolean {
  return ghost.place === Place.Roaming && ghost.mode !== Mode.Frightened
}

/** Returns the position in the house where a ghost comes back to life. */
export function homeOf(ghost: Ghost): number {
  const aside = ghost === inky ? maze.leftHome : ghost === clyde ? maze.rightHome : 0
  return maze.doorstep + maze.houseFloor + aside
}

export function enterTile(ghost: Ghost): void {
  const position = ghost.position
  const left = ghost.tile
  const entered = tileAt(position)
  ghostsOnTile[left]--
  ghostsOnTile[entered]++
  ghost.tile = entered
  ghost.tileCorner = tileCornerOf(position)
  if ((tileFlags[left] ^ tileFlags[entered]) & SLOW_ZONE) chooseSpeed(ghost)
}

/** The tunnel's speed takes priority over fright, and fright over Cruise Elroy. */
export function chooseSpeed(ghost: Ghost): void {
  let speed: Speed = Speed.Normal + ghost.elroy
  if (ghost.place !== Place.Roaming) speed = Speed.None
  else if (tileFlags[ghost.tile] & SLOW_ZONE) speed = Speed.Tunnel
  else if (ghost.mode === Mode.Frightened) speed = Speed.Fright
  ghost.steps = changePace(ghost.pace, speed)
}

/** @inline */
function changed(ghost: Ghost): void {
  chooseSpeed(ghost)
  emit(GameEvent.GhostChanged)
}

/** @inline */
function scheduledMode(ghost: Ghost): Mode {
  return ghost.modeSwitches & 1 ? Mode.Chase : Mode.Scatter
}

export function resetGhosts(): void {
  ghostsOnTile.fillAt(0, FIELD_TILES, 0)
  ghostCounts.inHouse = ghosts.length
  ghostCounts.eaten = 0
  for (const ghost of ghosts) {
    ghost.position = ghost === blinky ? maze.doorstep : homeOf(ghost) - ((maze.houseFloor - maze.bobTop) >> 1)
    ghost.heading = FIRST_HEADINGS[ghost.name]
    ghost.tile = ghost.nextTile = tileAt(ghost.position)
    ghost.tileCorner = tileCornerOf(ghost.position)
    ghostsOnTile[ghost.tile]++
    ghost.place = Place.Waiting
    ghost.mode = Mode.Scatter
    ghost.plan = Direction.Left
    ghost.steps = ghost.modeSwitches = ghost.elroy = ghost.calmsAt = ghost.target = 0
    ghost.mustReverse = ghost.flashing = false
    ghost.pace.reset(ghost.name)
  }
  clearDoor(blinky)
}

export function release(ghost: Ghost): void {
  ghost.place = Place.Leaving
  emit(GameEvent.GhostChanged)
}

export function clearDoor(ghost: Ghost): void {
  ghostCounts.inHouse--
  ghost.place = Place.Roaming
  ghost.heading = ghost.plan = Direction.Left
  ghost.nextTile = tileAt(pixelAhead(ghost.position, Direction.Left))
  // If the door is an odd number of tiles wide, the ghost starts on a tile's centre, and needs that tile for
  // its first turn.
  if (isAtCentre(ghost.position)) enterTile(ghost)
  changed(ghost)
}

export function getEaten(ghost: Ghost): void {
  ghostCounts.eaten++
  // A ghost that is eaten in the doorway goes straight back down. The arcade sends it up through the walls.
  const inDoorway = ghost.place === Place.Leaving
  if (inDoorway) ghostCounts.inHouse--
  ghost.place = inDoorway ? Place.Entering : Place.Eyes
  changed(ghost)
}

export function reachDoor(ghost: Ghost): void {
  ghost.place = Place.Entering
  emit(GameEvent.GhostChanged)
}

export function revive(ghost: Ghost): void {
  ghostCounts.eaten--
  ghostCounts.inHouse++
  ghost.place = ghost === blinky ? Place.Leaving : Place.Waiting
  ghost.heading = Direction.Down
  enterTile(ghost)
  calm(ghost)
}

export function switchMode(ghost: Ghost): void {
  ghost.modeSwitches++
  ghost.mustReverse = true
  if (ghost.mode !== Mode.Frightened) ghost.mode = scheduledMode(ghost)
}

export function frighten(ghost: Ghost, calmsAt: number): void {
  ghost.mode = Mode.Frightened
  ghost.calmsAt = calmsAt
  ghost.flashing = false
  ghost.mustReverse = true
  changed(ghost)
}

export function calm(ghost: Ghost): void {
  ghost.mode = scheduledMode(ghost)
  ghost.flashing = false
  changed(ghost)
}
