/**
 * Finds the reasons why a board would not work even though its file is well formed, such as pins that clash.
 */
import { Chip } from "../chips"
import { BoardFields, PinRole } from "./fields"
import {
  chipOf,
  CONTROL_ROLES,
  hasSecondStick,
  LOG_PINS,
  logPinOf,
  SECOND_STICK_ROLES,
  usedPins,
} from "./pins"

type Fault = [field: string, cause: string]

/** The fastest clock for an ESP32's SPI signals when they go through its GPIO matrix. */
const FASTEST_ROUTED_HZ = 33_333_333

/**
 * The parts whose own resistors or load may hold a pin high, or low, while the chip starts. A switch is not
 * listed, because it is open unless someone presses it.
 */
const MAY_HOLD: Record<"high" | "low", PinRole[]> = {
  high: ["sda", "scl", "reset", "backlight", "stickX", "stickY"],
  low: ["reset", "backlight", "piezo", "stickX", "stickY"],
}

function whyNot(chip: Chip, role: PinRole, gpio: number): string | undefined {
  if (role === "stickX" || role === "stickY")
    return chip.analoguePins.includes(gpio)
      ? undefined
      : `it cannot read a voltage; use ${chip.analoguePins.join(", ")}`
  const upsetBy = chip.bootPins[gpio]
  if (upsetBy && MAY_HOLD[upsetBy].includes(role))
    return `if it is ${upsetBy} at power-on the chip will not start, or cannot be flashed, and "${role}" may hold it ${upsetBy}; put "dc" or "cs" there instead`
  if (upsetBy || chip.usablePins.includes(gpio)) return undefined
  return (
    Object.entries(chip.unusablePins).find(([, list]) => list.includes(gpio))?.[0] ??
    `the ${chip.name} has no such pin`
  )
}

function* pinFaults(board: BoardFields): Generator<Fault> {
  const owners = new Map<number, string>()
  for (const [role, gpio] of usedPins(board)) {
    if (owners.has(gpio)) yield [`pins.${role}`, `GPIO ${gpio} is already used by "${owners.get(gpio)}"`]
    owners.set(gpio, role)
    const reason = whyNot(chipOf(board), role, gpio)
    if (reason) yield [`pins.${role}`, `GPIO ${gpio} cannot be used: ${reason}`]
  }
  if (board.dimsWhenIdle && board.pins.backlight === undefined)
    yield ["dimsWhenIdle", 'dimming needs a "backlight" pin']
}

function* controlFaults({ controls, pins }: BoardFields): Generator<Fault> {
  const own = CONTROL_ROLES[controls]
  for (const [kind, roles] of Object.entries(CONTROL_ROLES)) {
    const stray = roles.find((role) => !own.includes(role) && pins[role] !== undefined)
    if (stray)
      return yield [
        `pins.${stray}`,
        `the controls are "${controls}", which have no such wire; take it out, or write "controls": "${kind}"`,
      ]
  }
  for (const role of own)
    if (role !== "coin" && pins[role] === undefined)
      yield [`pins.${role}`, "this wire is needed, so give its GPIO number"]
}

function* secondStickFaults(board: BoardFields): Generator<Fault> {
  if (!hasSecondStick(board)) return
  for (const role of SECOND_STICK_ROLES)
    if (board.pins[role] === undefined)
      yield [`pins.${role}`, "a second stick needs all four of its wires, so give this one's GPIO number"]
}

function* panelFaults({ chip, panel, pins }: BoardFields): Generator<Fault> {
  if (chip === "esp32" && panel.spiHz > FASTEST_ROUTED_HZ && (pins.sck !== 14 || pins.mosi !== 13))
    yield [
      "panel.spiHz",
      `on these pins an ESP32 refuses more than ${FASTEST_ROUTED_HZ}, and the screen stays dark; use 26666666, or put "sck" on 14 and "mosi" on 13`,
    ]
  if (panel.size === "240x240" && panel.controller !== "st7789")
    yield ["panel.controller", "a 240x240 panel is an st7789"]
  if (pins.cs !== undefined) return
  if (panel.controller !== "st7789")
    yield ["pins.cs", "only an st7789 can go without it; wire the module's CS pin"]
  else if (pins.reset === undefined)
    yield [
      "pins.reset",
      'a panel with no "cs" needs it, because only a reset can bring it back in step after a glitch',
    ]
  else if (panel.spiMode !== 3)
    yield ["panel.spiMode", 'a panel with no "cs" stays dark in mode 0; leave this out, or write 3']
}

function* rp2040Faults(board: BoardFields): Generator<Fault> {
  const { sck, mosi, sda, scl, piezo, backlight } = board.pins
  const spiBlock = (gpio: number): number => (gpio >> 3) & 1
  const i2cBlock = (gpio: number): number => (gpio >> 1) & 1
  const pwmSlice = (gpio: number): number => (gpio >> 1) & 7
  if (logPinOf(board) === undefined)
    yield ["pins", `leave one of GPIO ${LOG_PINS.join(", ")} free for the serial log`]
  if (sck % 4 !== 2) yield ["pins.sck", `GPIO ${sck} cannot be an SPI clock; use 2, 6, 10, 14, 18, 22 or 26`]
  if (mosi % 4 !== 3) yield ["pins.mosi", `GPIO ${mosi} cannot be SPI data; use 3, 7, 11, 15, 19, 23 or 27`]
  if (spiBlock(sck) !== spiBlock(mosi))
    yield ["pins.mosi", `GPIO ${mosi} is not on the same SPI port as "sck"`]
  if (sda !== undefined && scl !== undefined && (sda % 2 || !(scl % 2) || i2cBlock(sda) !== i2cBlock(scl)))
    yield [
      "pins.sda",
      `GPIO ${sda} and ${scl} are not an I2C pair; put "sda" on an even pin, and "scl" on the next`,
    ]
  if (
    board.dimsWhenIdle &&
    piezo !== undefined &&
    backlight !== undefined &&
    pwmSlice(piezo) === pwmSlice(backlight)
  )
    yield ["pins.piezo", `GPIO ${piezo} shares its PWM timer with the dimming "backlight"`]
}

export function faultsOf(board: BoardFields): Fault[] {
  return [
    ...pinFaults(board),
    ...controlFaults(board),
    ...secondStickFaults(board),
    ...panelFaults(board),
    ...(board.chip === "rp2040" ? rp2040Faults(board) : []),
  ]
}
