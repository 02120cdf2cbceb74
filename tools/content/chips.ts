/**
 * What each chip's official runtime expects, taken from its arch.json and board files, and what the chip's
 * pins can do.
 */
export interface Chip {
  name: string
  family: "rp2040" | "esp32"
  /** The address of the official runtime image, as DeviceScript's own CLI has it. */
  runtimeUrl: string
  /** The flash address at which that image starts. */
  runtimeAddress: number
  /** The flash address of the image's board configuration, and the product ID that is stored there. */
  tableAddress: number
  productId: number
  storeAddress: number
  storePages: number
  /** The pins that can be an output, or an input with a pull-up, without affecting the boot. */
  usablePins: number[]
  /** The pins that set the boot mode, each with the level that it must not have at power-on. */
  bootPins: Record<number, "high" | "low">
  /** The pins that can read a voltage. */
  analoguePins: number[]
  /**
   * The pins in the official image's own pin table, apart from those of its log and its LED. A build adds any
   * others that it needs.
   */
  listedPins: number[]
  /** The prefix of a pin's name in that table. */
  pinPrefix: string
  /** The chip's other pins, grouped by the reason why they cannot be used. */
  unusablePins: Record<string, number[]>
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}

const PICO = "https://github.com/microsoft/devicescript-pico/releases/latest/download"
const ESP = "https://github.com/microsoft/devicescript-esp32/releases/latest/download"
const ESP32_PINS = [4, 13, 14, 18, 19, 21, 22, 23, 25, 26, 27, 32, 33]
const ESP32S3_PINS = [1, 2, ...range(4, 18), 21, ...range(38, 42), 47]

export const NO_PICO_2 =
  "DeviceScript has no runtime for the Pico 2's RP2350; use a Pico or Pico W, which have an RP2040, or an ESP32"

export const CHIPS = {
  rp2040: {
    name: "RP2040",
    family: "rp2040",
    runtimeUrl: `${PICO}/devicescript-rp2040-pico.uf2`,
    runtimeAddress: 0x10000000,
    tableAddress: 0x100dc000,
    productId: 0x3f6e1f0c,
    storeAddress: 0x100e0000,
    storePages: 32,
    usablePins: [...range(0, 24), ...range(26, 28)],
    bootPins: {},
    analoguePins: range(26, 28),
    listedPins: [...range(0, 22), ...range(26, 28)],
    pinPrefix: "GP",
    unusablePins: {
      "the runtime drives it as the status LED": [25],
      "the runtime probes it at power-on": [29],
    },
  },
  esp32: {
    name: "ESP32",
    family: "esp32",
    runtimeUrl: `${ESP}/devicescript-esp32-esp32_bare-0x1000.bin`,
    runtimeAddress: 0x1000,
    tableAddress: 0x9000,
    productId: 0x3ff6ffeb,
    storeAddress: 0x1c0000,
    storePages: 64,
    usablePins: [...ESP32_PINS, 5, 15, 16, 17],
    bootPins: { 0: "low", 2: "high", 12: "high" },
    analoguePins: [...range(32, 36), 39],
    listedPins: [...ESP32_PINS, 34, 35, 36, 39],
    pinPrefix: "P",
    unusablePins: {
      "it is the serial port used for flashing": [1, 3],
      "it is wired to the flash chip": range(6, 11),
      "it is input-only and has no pull-up": range(34, 39),
    },
  },
  esp32s3: {
    name: "ESP32-S3",
    family: "esp32",
    runtimeUrl: `${ESP}/devicescript-esp32s3-esp32s3_devkit_m-0x0.bin`,
    runtimeAddress: 0,
    tableAddress: 0x9000,
    productId: 0x3574d277,
    storeAddress: 0x1c0000,
    storePages: 64,
    usablePins: [...ESP32S3_PINS, 3],
    bootPins: { 0: "low", 45: "high", 46: "high" },
    analoguePins: range(1, 10),
    listedPins: [...ESP32S3_PINS, 0, 3, 33, 34, 45, 46],
    pinPrefix: "P",
    unusablePins: {
      "it is the USB port": [19, 20],
      "it is wired to flash or PSRAM": range(26, 37),
      "it is the serial log": [43, 44],
      "the runtime drives it as the status LED": [48],
    },
  },
} satisfies Record<string, Chip>

export type ChipId = keyof typeof CHIPS
