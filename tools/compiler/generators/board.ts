/** Turns a board file into the firmware's constants, and into changes to the runtime's own configuration. */
import { SECOND_STICK_SHIFT } from "../../../src/input/switches"
import { Board } from "../../content/boards/read"
import {
  chipOf,
  hasCoin,
  hasSecondStick,
  logPinOf,
  SECOND_STICK_ROLES,
  usedPins,
  SWITCH_ROLES,
} from "../../content/boards/pins"
import { hasSquareLayout, isSideways } from "../../content/boards/panel"
import { ballastFor } from "../../firmware/flash/store-image"
import { constants, literal } from "./literals"

const NO_PIN = -1
const SLOWEST_BAUD = 119
/** Clones of the Wii's controllers may not work at a higher speed. */
const I2C_KILOHERTZ = 100

/**
 * Returns our changes to the runtime's own pin table. We add the pins that it lacks. We remove those that the
 * board does not use, because each would cost 130 bytes of heap and slow down every lookup of a pin.
 */
function pinTable(board: Board): Record<string, number> {
  const { listedPins, pinPrefix } = chipOf(board)
  const used = usedPins(board).map(([, gpio]) => gpio)
  return Object.fromEntries([
    ...used.filter((gpio) => !listedPins.includes(gpio)).map((gpio) => [pinPrefix + gpio, gpio]),
    ...listedPins.filter((gpio) => !used.includes(gpio)).map((gpio) => [pinPrefix + gpio, NO_PIN]),
  ])
}

export function boardSource(board: Board, forStockTools: boolean): string {
  const ballast = ballastFor(chipOf(board).storePages)
  const { pins, panel } = board
  const logPin = logPinOf(board)
  const table = literal({
    pins: pinTable(board),
    // This keeps Wi-Fi from starting, whose scans would stall an ESP32-S3 every ten seconds.
    devNetwork: true,
    ...(board.controls === "wii" && { i2c: { pinSDA: pins.sda, pinSCL: pins.scl, kHz: I2C_KILOHERTZ } }),
    ...(logPin === undefined ? {} : { log: { pinTX: logPin, baud: SLOWEST_BAUD } }),
  })
  // Each constant is given a wide type, so that the code for other boards still type-checks. It is still
  // folded.
  const folded = Object.entries({
    IS_ESP32: chipOf(board).family === "esp32",
    SQUARE: hasSquareLayout(panel),
    IS_SIDEWAYS: isSideways(panel),
    HAS_CS: pins.cs !== undefined,
    HAS_WII: board.controls === "wii",
    HAS_ANALOGUE_STICK: board.controls === "analogue",
    REVERSE_X: board.reversedAxes.includes("x") ? 0xff : 0,
    REVERSE_Y: board.reversedAxes.includes("y") ? 0xff : 0,
    DIMS: board.dimsWhenIdle,
    BACKLIGHT_ON_LOW: panel.backlightOn === "low",
    HAS_SLOW_LOG: logPin !== undefined,
    HAS_COIN: hasCoin(board),
    HAS_SECOND_STICK: hasSecondStick(board),
    SECOND_STICK_SHIFT,
    HAS_PIEZO: pins.piezo !== undefined,
    // The stock tools keep other things in the store, so we cannot know how much ballast would fill it.
    BALLAST_PIECES: forStockTools ? 0 : ballast.pieces,
    LAST_BALLAST_BYTES: ballast.lastBytes,
    SPI_HZ: panel.spiHz,
    SPI_MODE: panel.spiMode,
    ...Object.fromEntries(
      (["sck", "mosi", "cs", "dc", "reset", "backlight", "piezo", "probe"] as const).map((role) => [
        `PIN_${role.toUpperCase()}`,
        pins[role] ?? NO_PIN,
      ]),
    ),
  }).map(([name, value]) => `export const ${name}: ${typeof value} = ${value}\n`)
  return (
    `import { configureHardware } from "@devicescript/servers"\nconfigureHardware(${table} as any)\n` +
    folded.join("") +
    constants({
      CONTROL_PINS: SWITCH_ROLES.map(
        (role) => ({ up: pins.stickY, left: pins.stickX, ...pins })[role] ?? NO_PIN,
      ),
      SECOND_STICK_PINS: SECOND_STICK_ROLES.map((role) => pins[role] ?? NO_PIN),
      PANEL_SETUP: Buffer.concat(
        panel.setup
          .map((hex) => Buffer.from(hex.replaceAll(" ", ""), "hex"))
          .flatMap((bytes) => [Buffer.of(bytes.length), bytes]),
      ),
      PANEL_DEFAULTS: [
        panel.controller === "ili9341",
        panel.inverted,
        panel.bgr,
        (isSideways(panel) ? [90, 270] : [0, 180, 90, 270]).indexOf(panel.rotation),
        panel.mirrored,
      ].map(Number),
    })
  )
}
