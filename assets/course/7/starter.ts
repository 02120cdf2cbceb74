import {
  Actor,
  Direction,
  energizers,
  Feedback,
  frightLeft,
  fruit,
  ghost,
  hasDot,
  neighbours,
  random,
  Tile,
} from "dotcade/brain"

// Training writes these numbers, and adds one for each new feature.
export const weights: Features = {
  bias: 0,
  food: 0,
}

type Features = Record<string, number>

/** Describes one way to go, with numbers from 0 to 1. A Way's fields are listed further down. */
function featuresOf(me: Actor, way: Way, ways: Way[]): Features {
  const isQuickestTo = (goal: "dot" | "energizer" | "blueGhost" | "fruit") =>
    way[goal] < Infinity && ways.every((other) => way[goal] <= other[goal]) ? 1 : 0
  return {
    bias: 1,
    food: isQuickestTo(ways.some(({ dot }) => dot < Infinity) ? "dot" : "energizer"),
    // Part 2: add features here.
  }
}

/** How far each surprise moves the weights, at the start of training. */
const RATE = 0.005
/** What a point is worth if it comes one move later. */
const DISCOUNT = 0.8
const EXPLORE_PERCENT = 2
let lastMove: Features | undefined

/** Training calls this in place of `steer`. */
export function learn(me: Actor, { points, wasCaught, progress }: Feedback): Direction {
  const moves = movesFrom(me)
  if (lastMove) {
    const target = wasCaught ? -1000 : Math.min(points, 200) + DISCOUNT * moves[0].value
    const rate = RATE * (1 - progress)
    // Part 1: change each of the weights, so that valueOf(lastMove) comes nearer to the target.
  }
  const move = random(100) < EXPLORE_PERCENT ? moves[random(moves.length)] : moves[0]
  lastMove = move.features
  return move.direction
}

export function steer(me: Actor): Direction {
  return movesFrom(me)[0].direction
}

function valueOf(features: Features): number {
  let value = 0
  for (const name in features) value += (weights[name] ?? 0) * features[name]
  return value
}

/** The moves that Pac-Man can make, with the best first. */
function movesFrom(me: Actor) {
  const ways = waysFrom(me)
  const moves = ways.map((way) => {
    const features = featuresOf(me, way, ways)
    return { direction: way.heading, features, value: valueOf(features) }
  })
  return moves.sort((a, b) => b.value - a.value)
}

// The rest of the file searches the maze. You need not change it.

/** A tile next to Pac-Man, and what he can reach beyond it before any ghost does. */
interface Way extends Actor {
  /** The number of such safe tiles, up to ENOUGH_ROOM. */
  room: number
  /** The steps to the nearest safe one of each, or Infinity if the search found none. */
  dot: number
  energizer: number
  blueGhost: number
  fruit: number
}

const GHOSTS = [0, 1, 2, 3]
const ENOUGH_ROOM = 30
/** A blue ghost with fewer frames left than this is a danger again. */
const LAST_SAFE_FRAMES = 25
const FRAMES_PER_TILE = 9
/** The searches look no further than this for a ghost or the fruit. */
const FAR = 20

const keyOf = ({ x, y }: Tile) => y * 32 + x + 2
const withKey = (actor: Actor) => ({ ...actor, key: keyOf(actor) })
/** Each tile's neighbours, by its key. Looking them up is quicker than calling `neighbours`. */
const NEXT = Array.from({ length: 31 * 32 }, (_, key) =>
  neighbours({ x: (key % 32) - 2, y: key >> 5 }).map(withKey),
)

/** By key, one more than the steps in which a ghost can reach the tile, or 0 if none is near. */
function dangers(): Uint8Array {
  const steps = new Uint8Array(NEXT.length)
  const queue = GHOSTS.map(ghost)
    .filter(({ name, isHunting }) => isHunting || (frightLeft(name) && frightLeft(name) <= LAST_SAFE_FRAMES))
    .map(withKey)
  for (const { key } of queue) steps[key] = 1
  for (const { key, heading } of queue) {
    if (steps[key] === FAR) break
    for (const next of NEXT[key]) {
      if (steps[next.key] || next.heading === (heading ^ 2)) continue
      steps[next.key] = steps[key] + 1
      queue.push(next)
    }
  }
  return steps
}

function waysFrom(me: Actor): Way[] {
  const danger = dangers()
  const blue = GHOSTS.filter((name) => frightLeft(name) > LAST_SAFE_FRAMES).map((name) => keyOf(ghost(name)))
  const bigDots = energizers().map(keyOf)
  const prize = fruit().isShown ? keyOf(fruit()) : -1
  const looksFar = blue.length > 0 || prize >= 0
  return NEXT[keyOf(me)].map((first) => {
    let [room, dot, energizer, blueGhost, toFruit] = [0, Infinity, Infinity, Infinity, Infinity]
    const steps = new Uint8Array(NEXT.length)
    steps[keyOf(me)] = steps[first.key] = 1
    const queue = [first]
    for (const tile of queue) {
      const { key } = tile
      const far = steps[key]
      if (danger[key] && danger[key] <= far + 1) continue
      if (room < ENOUGH_ROOM) room++
      else if (dot < Infinity && (!looksFar || far > FAR)) break
      if (far < dot && hasDot(tile)) dot = far
      if (far < blueGhost && blue.includes(key)) blueGhost = far
      if (key === prize) toFruit = far
      // The search ends at an energizer, so that Pac-Man does not eat one just because it is on the way.
      if (bigDots.includes(key)) {
        energizer = Math.min(energizer, far)
        continue
      }
      for (const next of NEXT[key]) {
        if (steps[next.key]) continue
        steps[next.key] = far + 1
        queue.push(next)
      }
    }
    return { ...first, room, dot, energizer, blueGhost, fruit: toFruit }
  })
}
