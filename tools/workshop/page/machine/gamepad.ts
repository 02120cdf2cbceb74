/** Reads a gamepad, or an arcade encoder that appears as one, as the machine's contacts. */
import { Switch } from "../../../../src/input/switches"

const THROW = 0.5
/** By the standard gamepad's button numbers. */
const BUTTONS: Record<number, Switch> = {
  0: Switch.Start,
  9: Switch.Start,
  1: Switch.Coin,
  8: Switch.Coin,
  12: Switch.Up,
  13: Switch.Down,
  14: Switch.Left,
  15: Switch.Right,
}
/**
 * On Windows and macOS a hat is this one axis. It goes clockwise in eight steps, from -1 for up to 1 for up and left,
 * and is above 1 when centred. On Linux a hat is the last two axes, which work as a stick's do.
 */
const HAT_AXIS = 9
const HAT_STEPS = [
  Switch.Up,
  Switch.Up | Switch.Right,
  Switch.Right,
  Switch.Down | Switch.Right,
  Switch.Down,
  Switch.Down | Switch.Left,
  Switch.Left,
  Switch.Up | Switch.Left,
]

export function tilt(across: number, downwards: number, threshold: number): number {
  const sideways = across < -threshold ? Switch.Left : across > threshold ? Switch.Right : 0
  return sideways | (downwards < -threshold ? Switch.Up : downwards > threshold ? Switch.Down : 0)
}

type Pad = Pick<Gamepad, "mapping" | "axes" | "buttons">

export class PadReader {
  /** An axis counts only once it has been seen at rest, because an unwired one or a trigger lies at one end for ever. */
  private readonly hasRested: boolean[] = []
  private hasHatAxis = false

  contactsOf({ mapping, axes, buttons }: Pad): number {
    const isStandard = mapping === "standard"
    // An encoder's buttons may be wired to any of its inputs.
    const otherButton = isStandard ? 0 : Switch.Start
    return buttons.reduce(
      (all, { pressed }, index) => all | (pressed ? (BUTTONS[index] ?? otherButton) : 0),
      isStandard ? tilt(axes[0], axes[1], THROW) : this.encoderStick(axes),
    )
  }

  private encoderStick(axes: Pad["axes"]): number {
    for (const [axis, value] of axes.entries()) this.hasRested[axis] ||= Math.abs(value) < THROW
    const lean = axes.map((value, axis) => (this.hasRested[axis] ? value : 0))
    this.hasHatAxis ||= axes[HAT_AXIS] > 1
    const hat = this.hasHatAxis
      ? (HAT_STEPS[Math.round((axes[HAT_AXIS] + 1) * 3.5)] ?? 0)
      : axes.length > HAT_AXIS || axes.length < 4
        ? 0
        : tilt(lean.at(-2)!, lean.at(-1)!, THROW)
    return hat | tilt(lean[0], lean[1], THROW)
  }
}
