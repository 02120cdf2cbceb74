import { Chip, CHIPS } from "../chips"
import { BoardFields, PinRole } from "./fields"

export const LOG_PINS = [0, 28, 4, 8, 12, 16, 20]

/** The switches' pins, in the order of the Switch bits. */
export const SWITCH_ROLES: PinRole[] = ["up", "left", "down", "right", "start", "coin"]
export const SECOND_STICK_ROLES: PinRole[] = ["up2", "left2", "down2", "right2"]

/** The pins of each kind of controls. All are required, except "coin". */
export const CONTROL_ROLES: Record<BoardFields["controls"], PinRole[]> = {
  switches: ["up", "down", "left", "right", "start", "coin"],
  analogue: ["stickX", "stickY", "start", "coin"],
  wii: ["sda", "scl"],
}

export function chipOf(board: BoardFields): Chip {
  return CHIPS[board.chip]
}

export function usedPins(board: BoardFields): [PinRole, number][] {
  return Object.entries(board.pins) as [PinRole, number][]
}

export function hasCoin({ controls, pins }: BoardFields): boolean {
  return controls === "wii" || pins.coin !== undefined
}

export function hasSecondStick({ pins }: BoardFields): boolean {
  return SECOND_STICK_ROLES.some((role) => pins[role] !== undefined)
}

/** Returns a spare pin for an RP2040's serial log. src/platform/keep-awake.ts explains why it needs one. */
export function logPinOf(board: BoardFields): number | undefined {
  const taken = usedPins(board).map(([, gpio]) => gpio)
  return chipOf(board).family === "rp2040" ? LOG_PINS.find((gpio) => !taken.includes(gpio)) : undefined
}
