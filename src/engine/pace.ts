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

/** Ticks of this life on which the ghosts could move. Bit `31 - ticks % 32` of a ghost's `steps` is the next. */
export const ghostClock = { ticks: 0 }

/**
 * A ghost keeps its own place in each of its speed patterns, and a place moves on only while that pattern
 * is in use. Turning the pattern once, when the speed changes, spares every ghost a write on every tick.
 */
export class Pace {
  private speed = Speed.None
  private since = 0
  private places = Buffer.alloc(Speed.None + 1)
  private patterns = [0, 0, 0, 0, 0, 0]

  reset(name: number): void {
    const tier = tierOf(player.level)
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
    const places = this.places
    const ghostTicks = ghostClock.ticks
    places[this.speed] += ghostTicks - this.since
    this.speed = speed
    this.since = ghostTicks
    const pattern = this.patterns[speed]
    const turn = (places[speed] - ghostTicks) & 31
    return (pattern << turn) | (pattern >>> (32 - turn))
  }
}
