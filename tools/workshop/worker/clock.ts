/** Runs the machine by the wall clock, whatever the monitor's rate. */
import { FRAME_MILLISECONDS } from "../../../src/screens/screen"
import { contactsFor } from "../../simulator/sticks"
import type { PageSimulator } from "./open-firmware"
import type { Input } from "./protocol"

/** After a longer gap, such as a hidden tab, the game carries on from where it was. */
const LONGEST_CATCH_UP = 250
/** The most milliseconds that go to catching up between two pictures. */
const LONGEST_WORK = 100
const METER_MILLISECONDS = 2000

export class Clock {
  /** The contacts that have been closed since the last frame. A tap that ends between two frames counts for one. */
  tapped = 0
  /** Whether someone has used the page since the last picture. */
  wasUsed = false
  framesPerSecond?: number

  private lastTime?: number
  private owed = 0
  private meter = { since: performance.now(), frames: 0 }

  runOwedFrames(simulator: PageSimulator, input: Input, afterFrame: () => void): void {
    const now = performance.now()
    this.applySwitches(simulator, input)
    const speed = simulator.isReplaying ? input.replaySpeed : 1
    const frameTime = FRAME_MILLISECONDS / speed
    this.owed = speed ? Math.min(this.owed + now - (this.lastTime ?? now), LONGEST_CATCH_UP) : 0
    this.lastTime = now
    for (; this.owed >= frameTime; this.owed -= frameTime) {
      simulator.runFrame(contactsFor(simulator.shown, simulator.firmware.board, input.contacts | this.tapped))
      this.tapped = 0
      afterFrame()
      this.meter.frames++
      // A slow brain slows the game, and must not shut out the stick.
      if (performance.now() - now > LONGEST_WORK) this.owed = frameTime
    }
    if (now - this.meter.since < METER_MILLISECONDS) return
    this.framesPerSecond = (1000 * this.meter.frames) / (now - this.meter.since)
    this.meter = { since: now, frames: 0 }
  }

  private applySwitches({ playerMachine, replayer }: PageSimulator, input: Input): void {
    // A machine's first frame must be an ordinary one, in which it sees the switches that are held at power-on.
    for (const machine of [playerMachine, replayer?.machine]) {
      if (!machine?.frames) continue
      if (this.wasUsed) machine.ask({ kind: "activity" })
      machine.setHostDrawsMarks(!input.showsBoardMarks)
    }
    this.wasUsed = false
    if (playerMachine) playerMachine.userCode.botPlays = input.botPlays
  }
}
