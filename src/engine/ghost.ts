/**
 * A ghost is two small state machines, so that one in the house can be blue.
 *
 *   place:  Waiting --release--> Leaving --clearDoor--> Roaming --getEaten--> Eyes
 *              ^                                                               | reachDoor
 *              '------------------------- revive --------------------- Entering
 *
 *   mood:   Scatter <--switchMode--> Chase;   either --frighten--> Frightened --calm, revive--> either
 *
 * Only the transitions in this file change a ghost's place or mood.
 */
import { emit, GameEvent } from "./events"
import { Actor, Direction, FIELD_TILES, isAtCentre, pixelAhead, tileAt, tileCornerOf } from "./geometry"
import { Pace, Speed } from "./pace"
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

export enum Mood {
  Scatter,
  Chase,
  Frightened,
}

const FIRST_HEADINGS = [Direction.Left, Direction.Down, Direction.Up, Direction.Up]

// The VM finds a field by walking the list, so the busiest come first.
export class Ghost implements Actor {
  /** Its speed pattern, turned to line up with the ghost clock. 0 unless roaming. */
  steps = 0
  position = 0
  heading = Direction.Left
  /** The tile it collides in, which does not follow it until its first step out of the house. */
  tile = 0
  tileCorner = 0
  place = Place.Waiting
  mood = Mood.Scatter
  /** The tile whose centre it will pass next, and the way it will go from there. */
  nextTile = 0
  plan = Direction.Left
  mustReverse = false
  /** Scatter and chase swaps so far in this life. */
  modeSwitches = 0
  /** 0, or Blinky's stage as Cruise Elroy. */
  elroy = 0
  flashing = false
  /** The fright timer's value at which it recovers. */
  calmsAt = 0
  /** For its brain to keep a place in. */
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

/** By tile, how many ghosts are in it. */
export const haunted = Buffer.alloc(FIELD_TILES)

/** @record How many ghosts are waiting or leaving, and how many are eyes, so that empty cases cost nothing. */
export const gang = { indoors: 0, eaten: 0 }

/** @inline */
export function isHunting(ghost: Ghost): boolean {
  return ghost.place === Place.Roaming && ghost.mood !== Mood.Frightened
}

/** Where a ghost comes back to life. */
export function seatOf(ghost: Ghost): number {
  const aside = ghost === inky ? maze.leftSeat : ghost === clyde ? maze.rightSeat : 0
  return maze.doorstep + maze.houseFloor + aside
}

export function enterTile(ghost: Ghost): void {
  const position = ghost.position
  const left = ghost.tile
  const entered = tileAt(position)
  haunted[left]--
  haunted[entered]++
  ghost.tile = entered
  ghost.tileCorner = tileCornerOf(position)
  if ((tileFlags[left] ^ tileFlags[entered]) & SLOW_ZONE) chooseSpeed(ghost)
}

/** The tunnel overrides fright, which overrides Elroy. */
export function chooseSpeed(ghost: Ghost): void {
  let speed: Speed = Speed.Normal + ghost.elroy
  if (ghost.place !== Place.Roaming) speed = Speed.None
  else if (tileFlags[ghost.tile] & SLOW_ZONE) speed = Speed.Tunnel
  else if (ghost.mood === Mood.Frightened) speed = Speed.Fright
  ghost.steps = ghost.pace.shiftTo(speed)
}

/** @inline */
function changed(ghost: Ghost): void {
  chooseSpeed(ghost)
  emit(GameEvent.GhostChanged)
}

/** @inline */
function clockMood(ghost: Ghost): Mood {
  return ghost.modeSwitches & 1 ? Mood.Chase : Mood.Scatter
}

export function resetGhosts(): void {
  haunted.fillAt(0, FIELD_TILES, 0)
  gang.indoors = ghosts.length
  gang.eaten = 0
  for (const ghost of ghosts) {
    ghost.position = ghost === blinky ? maze.doorstep : seatOf(ghost) - ((maze.houseFloor - maze.bobTop) >> 1)
    ghost.heading = FIRST_HEADINGS[ghost.name]
    ghost.tile = ghost.nextTile = tileAt(ghost.position)
    ghost.tileCorner = tileCornerOf(ghost.position)
    haunted[ghost.tile]++
    ghost.place = Place.Waiting
    ghost.mood = Mood.Scatter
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
  gang.indoors--
  ghost.place = Place.Roaming
  ghost.heading = ghost.plan = Direction.Left
  ghost.nextTile = tileAt(pixelAhead(ghost.position, Direction.Left))
  // Above a door of odd width its first step is from a tile's centre, so it must know that tile.
  if (isAtCentre(ghost.position)) enterTile(ghost)
  changed(ghost)
}

export function getEaten(ghost: Ghost): void {
  gang.eaten++
  // One caught in the doorway goes straight back down; the arcade sends it up through the walls.
  const inDoorway = ghost.place === Place.Leaving
  if (inDoorway) gang.indoors--
  ghost.place = inDoorway ? Place.Entering : Place.Eyes
  changed(ghost)
}

export function reachDoor(ghost: Ghost): void {
  ghost.place = Place.Entering
  emit(GameEvent.GhostChanged)
}

export function revive(ghost: Ghost): void {
  gang.eaten--
  gang.indoors++
  ghost.place = ghost === blinky ? Place.Leaving : Place.Waiting
  ghost.heading = Direction.Down
  enterTile(ghost)
  calm(ghost)
}

export function switchMode(ghost: Ghost): void {
  ghost.modeSwitches++
  ghost.mustReverse = true
  if (ghost.mood !== Mood.Frightened) ghost.mood = clockMood(ghost)
}

export function frighten(ghost: Ghost, calmsAt: number): void {
  ghost.mood = Mood.Frightened
  ghost.calmsAt = calmsAt
  ghost.flashing = false
  ghost.mustReverse = true
  changed(ghost)
}

export function calm(ghost: Ghost): void {
  ghost.mood = clockMood(ghost)
  ghost.flashing = false
  changed(ghost)
}
