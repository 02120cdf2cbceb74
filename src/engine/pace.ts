import { speedPattern, tierOf } from "./levels"
import { player } from "./player"
import { setup } from "./setup"

export enum Speed {
  Normal,
  Elroy1,
  Elroy2,
  Fright,
  Tunnel,
  None,
}

/** @record */
export const ghostClock = {
  /** Ticks of this life on which the ghosts could move. */
  ticks: 0,
}

/** @inline The bit of a ghost's `steps` that says whether it moves on this tick, from the top one down. */
export function dueBit(): number {
  return 1 << ~ghostClock.ticks
}

/**
 * A ghost keeps its own place in each of its speed patterns, and a place moves on only while that pattern
 * is in use. Turning the pattern once, when the speed changes, spares every ghost a write on every tick.
 */
export class Pace {
  speed = Speed.None
  since = 0
  /** Both by speed. */
  places = Buffer.alloc(Speed.None + 1)
  patterns = [0, 0, 0, 0, 0, 0]

  reset(name: number): void {
    const tier = tierOf(player.ruleLevel)
    const own = tier.ghost + setup.temper.speed[name]
    const patterns = this.patterns
    patterns[Speed.Normal] = speedPattern(own)
    // Only Blinky becomes Elroy.
    if (!name) {
      patterns[Speed.Elroy1] = speedPattern(own + 5)
      patterns[Speed.Elroy2] = speedPattern(own + 10)
    }
    patterns[Speed.Fright] = speedPattern(tier.ghostInFright)
    patterns[Speed.Tunnel] = speedPattern(tier.ghostInTunnel)
    this.places.fillAt(0, Speed.None + 1, 0)
    this.speed = Speed.None
    this.since = ghostClock.ticks = 0
  }

  /** Returns the speed's pattern, turned to go on from where it was left. */
  shiftTo(speed: Speed): number {
    this.places[this.speed] += ghostClock.ticks - this.since
    this.speed = speed
    this.since = ghostClock.ticks
    const pattern = this.patterns[speed]
    const turn = (this.places[speed] - ghostClock.ticks) & 31
    return rotatedLeft(pattern, turn)
  }
}

/** @inline */
function rotatedLeft(bits: number, count: number): number {
  return (bits << count) | (bits >>> (32 - count))
}
