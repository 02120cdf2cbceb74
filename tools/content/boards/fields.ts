/** The schema of a board file. docs/boards.md describes its fields. */
import * as z from "zod"
import { ChipId, CHIPS, NO_PICO_2 } from "../chips"

const NO_WIRE = -1

/**
 * Parts that builders often own but that cannot work. Each message gives the reason, and what to use instead.
 */
const CANNOT_WORK: [RegExp, string][] = [
  [/rp235|pico2/, NO_PICO_2],
  [
    /esp32s2/,
    "the ESP32-S2's runtime has 40 KB of heap, and the game needs 64; use an ESP32, an ESP32-S3 or a Pico",
  ],
  [
    /esp32c3/,
    "Dotcade does not support the ESP32-C3: it has nine free pins where a cabinet needs ten, and its one slow core has not been shown to keep up; use a Pico, an ESP32 or an ESP32-S3",
  ],
  [/esp32[chp]\d|esp8266/, "DeviceScript has no runtime for this chip; use a Pico, an ESP32 or an ESP32-S3"],
  [
    /ili948[18]/,
    "over SPI this controller takes only 18-bit pixels, and the runtime sends 16; use an ILI9341 or ST7789 module",
  ],
  [
    /st7735|^(128|160)x\d+$|135|^\d+x(64|80|128|160|170|172)$|^17[02]x/,
    "this screen is too small, since the maze is 224 by 248 pixels; use a 240x320 or 240x240 ST7789 or ILI9341",
  ],
  [
    /st7796|480/,
    "Dotcade does not drive 320x480 screens, which it could not fill in time; use a 240x320 ST7789 or ILI9341",
  ],
]
const SYNONYMS: Record<string, string> = {
  pico: "rp2040",
  picow: "rp2040",
  analog: "analogue",
  st7789v: "st7789",
}

function plain(word: unknown): string {
  return String(word)
    .toLowerCase()
    .replace(/[×*]/, "x")
    .replace(/[^a-z0-9]/g, "")
}

/** Accepts one of these words in any case, with or without spaces and hyphens. */
function oneOf<const Word extends string>(words: Word[]): z.ZodType<Word> {
  const error = ({ input }: { input: unknown }): string | undefined =>
    CANNOT_WORK.find(([kind]) => kind.test(plain(input)))?.[1]
  const known = (given: unknown): unknown =>
    words.find((word) => [plain(given), SYNONYMS[plain(given)]].includes(plain(word))) ?? given
  return z.preprocess(known, z.enum(words, { error }))
}

const gpio = z.int().max(48)
const pin = gpio.min(0, "this wire is needed, so give its GPIO number")
const optionalPin = gpio.min(NO_WIRE, "give a GPIO number, or -1 for no such wire").optional()

export const fieldsSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).default(1),
  description: z.string().max(200).default(""),
  chip: oneOf(Object.keys(CHIPS) as ChipId[]),
  /** How the machine is put together, which decides its parts list and wiring diagram. */
  form: oneOf(["bartop", "mini", "stacked", "ready-made"]).default("bartop"),
  controls: oneOf(["switches", "analogue", "wii"]).default("switches"),
  /**
   * The axes of an analogue stick whose voltage falls, instead of rising, when it is pushed right or down.
   */
  reversedAxes: z.array(z.enum(["x", "y"])).default([]),
  dimsWhenIdle: z.boolean().default(false),
  panel: z.strictObject({
    controller: oneOf(["st7789", "ili9341"]),
    size: oneOf(["240x320", "320x240", "240x240"]),
    /** The picture's diagonal. A cabinet whose window is of another size is refused. */
    inches: z.number().min(0.5).max(10).optional(),
    spiHz: z.int().min(8_000_000).max(80_000_000),
    spiMode: z.literal([0, 3]).optional(),
    inverted: z.boolean().default(false),
    bgr: z.boolean().default(false),
    rotation: z.literal([0, 90, 180, 270]).default(0),
    mirrored: z.boolean().default(false),
    /** The level on the backlight's pin that turns it on. */
    backlightOn: oneOf(["high", "low"]).default("high"),
    /** Extra start-up commands for this panel, each followed by its data, in hex. */
    setup: z
      .array(
        z
          .string()
          .regex(
            /^[0-9a-f]{2}( ?[0-9a-f]{2}){0,31}$/i,
            'write a command and its data as pairs of hex digits, like "b7 14"',
          ),
      )
      .max(24)
      .default([]),
  }),
  pins: z.strictObject({
    sck: pin,
    mosi: pin,
    cs: optionalPin,
    dc: pin,
    reset: optionalPin,
    backlight: optionalPin,
    up: optionalPin,
    down: optionalPin,
    left: optionalPin,
    right: optionalPin,
    /** A second stick, for versus. It always has switches, whatever the controls are. */
    up2: optionalPin,
    down2: optionalPin,
    left2: optionalPin,
    right2: optionalPin,
    stickX: optionalPin,
    stickY: optionalPin,
    sda: optionalPin,
    scl: optionalPin,
    start: optionalPin,
    coin: optionalPin,
    piezo: optionalPin,
    probe: optionalPin,
  }),
  parts: z
    .array(
      z.strictObject({
        part: z.string().max(200),
        quantity: z.int().min(1).default(1),
        note: z.string().max(200).default(""),
      }),
    )
    .default([]),
})

export type BoardFields = z.infer<typeof fieldsSchema>
export type PinRole = keyof BoardFields["pins"]

/**
 * Converts a board to one standard form: pins of -1 are left out, and 320x240 becomes 240x320 with a
 * rotation.
 */
export function normalised(board: BoardFields): BoardFields {
  const pins = Object.fromEntries(
    Object.entries(board.pins).filter(([, wire]) => wire !== NO_WIRE),
  ) as BoardFields["pins"]
  const panel = { ...board.panel, spiMode: board.panel.spiMode ?? (pins.cs === undefined ? 3 : 0) }
  if (panel.size === "320x240")
    Object.assign(panel, { size: "240x320", rotation: panel.rotation < 180 ? 90 : 270 })
  return { ...board, pins, panel }
}
