/**
 * The ghosts' speeds. A speed is a pattern of 32 bits, in which a 1 means that the ghost moves on that tick.
 */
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
  /** Counts the ticks of this round on which the ghosts could move. */
  ticks: 0,
}

/**
 * Returns the bit of a ghost's `steps` that says whether it moves on this tick. The bits are used from the
 * top down.
 * @inline
 */
export function dueBit(): number {
  return 1 << ~ghostClock.ticks
}

/**
 * One ghost's speed patterns. As in the arcade, each pattern has its own phase, which advances only while
 * that pattern is in use. The arcade rotates the pattern on every tick. We rotate it only when the speed
 * changes, which saves a write for each ghost on every tick.
 */
export class Pace {
  speed = Speed.None
  since = 0
  /** Both of these lists are indexed by Speed. */
  phases = Buffer.alloc(Speed.None + 1)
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
    this.phases.fillAt(0, Speed.None + 1, 0)
    this.speed = Speed.None
    // All four ghosts are reset together, so each can restart the clock that they share.
    this.since = ghostClock.ticks = 0
  }
}

/** Changes speed, and returns the new pattern, rotated so that it continues from where it left off. @inline */
export function changePace(pace: Pace, speed: Speed): number {
  const phases = pace.phases
  phases[pace.speed] += ghostClock.ticks - pace.since
  pace.speed = speed
  pace.since = ghostClock.ticks
  return rotatedLeft(pace.patterns[speed], (phases[speed] - ghostClock.ticks) & 31)
}

/** @inline */
function rotatedLeft(bits: number, count: number): number {
  return (bits << count) | (bits >>> (32 - count))
}
