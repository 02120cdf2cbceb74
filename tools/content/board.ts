/** A board file: one build's chip, panel and pins. docs/boards.md describes it. */
import { existsSync } from "node:fs"
import { basename } from "node:path"
import { z } from "zod"
import { quoted, UserError } from "../support/errors"
import { projectFiles, projectPath, readJson } from "../support/files"
import { Chip, ChipId, CHIPS } from "./chips"

const LOG_PINS = [0, 28, 4, 8, 12, 16, 20]

/** For an ESP32's SPI signals that go through its GPIO matrix. */
const FASTEST_ROUTED_HZ = 33_333_333

const pin = z.int().min(0).max(48)

const fieldsSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).default(1),
  description: z.string().max(200).default(""),
  chip: z.enum(Object.keys(CHIPS) as [ChipId, ...ChipId[]]),
  /** How it goes together, which decides its parts list and wiring diagram. */
  form: z.enum(["bartop", "stacked", "ready-made"]).default("bartop"),
  dimsWhenIdle: z.boolean().default(false),
  panel: z.strictObject({
    controller: z.enum(["st7789", "ili9341"]),
    size: z.enum(["240x320", "240x240"]),
    spiHz: z.int().min(8_000_000).max(80_000_000),
    spiMode: z.literal([0, 3]).default(0),
    inverted: z.boolean().default(false),
    bgr: z.boolean().default(false),
    rotation: z.literal([0, 90, 180, 270]).default(0),
    mirrored: z.boolean().default(false),
    /** More commands for this glass, each with its data, in hex. */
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
    cs: pin,
    dc: pin,
    reset: pin.optional(),
    backlight: pin.optional(),
    up: pin,
    down: pin,
    left: pin,
    right: pin,
    start: pin,
    coin: pin,
    piezo: pin.optional(),
    probe: pin.optional(),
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

type BoardFields = z.infer<typeof fieldsSchema>
export type PinRole = keyof BoardFields["pins"]

export interface Board extends BoardFields {
  name: string
}

/** In the order of the Switch bits. */
export const SWITCH_ROLES = ["up", "left", "down", "right", "start", "coin"] as const

export function chipOf(board: BoardFields): Chip {
  return CHIPS[board.chip]
}

export function usedPins(board: BoardFields): [PinRole, number][] {
  return Object.entries(board.pins) as [PinRole, number][]
}

/** The spare pin of an RP2040's serial log, which src/platform/keep-awake.ts explains. */
export function logPinOf(board: BoardFields): number | undefined {
  const taken = usedPins(board).map(([, gpio]) => gpio)
  return chipOf(board).family === "rp2040" ? LOG_PINS.find((gpio) => !taken.includes(gpio)) : undefined
}

function* faults(board: BoardFields): Generator<[string, string]> {
  const chip = chipOf(board)
  const { pins, panel } = board
  const owners = new Map<number, string>()
  for (const [role, gpio] of usedPins(board)) {
    if (owners.has(gpio)) yield [`pins.${role}`, `GPIO ${gpio} is already used by "${owners.get(gpio)}"`]
    owners.set(gpio, role)
    if (chip.usablePins.includes(gpio)) continue
    const reason = Object.entries(chip.unusablePins).find(([, list]) => list.includes(gpio))?.[0]
    yield [`pins.${role}`, `GPIO ${gpio} cannot be used: ${reason ?? `the ${chip.name} has no such pin`}`]
  }
  if (chip.family === "rp2040") {
    if (logPinOf(board) === undefined)
      yield ["pins", `leave one of GPIO ${LOG_PINS.join(", ")} free for the serial log`]
    const spiBlock = (gpio: number): number => (gpio >> 3) & 1
    const pwmSlice = (gpio: number): number => (gpio >> 1) & 7
    if (pins.sck % 4 !== 2)
      yield ["pins.sck", `GPIO ${pins.sck} cannot be an SPI clock; use 2, 6, 10, 14, 18, 22 or 26`]
    if (pins.mosi % 4 !== 3)
      yield ["pins.mosi", `GPIO ${pins.mosi} cannot be SPI data; use 3, 7, 11, 15, 19, 23 or 27`]
    if (spiBlock(pins.sck) !== spiBlock(pins.mosi))
      yield ["pins.mosi", `GPIO ${pins.mosi} is not on the same SPI port as "sck"`]
    if (
      board.dimsWhenIdle &&
      pins.piezo !== undefined &&
      pins.backlight !== undefined &&
      pwmSlice(pins.piezo) === pwmSlice(pins.backlight)
    ) {
      yield ["pins.piezo", `GPIO ${pins.piezo} shares its PWM timer with the dimming "backlight"`]
    }
  }
  if (board.chip === "esp32" && panel.spiHz > FASTEST_ROUTED_HZ && (pins.sck !== 14 || pins.mosi !== 13))
    yield [
      "panel.spiHz",
      `on these pins an ESP32 refuses more than ${FASTEST_ROUTED_HZ}, and the screen stays dark; use 26666666, or put "sck" on 14 and "mosi" on 13`,
    ]
  if (board.dimsWhenIdle && pins.backlight === undefined)
    yield ["dimsWhenIdle", 'dimming needs a "backlight" pin']
  if (panel.size === "240x320" && panel.rotation % 180)
    yield ["panel.rotation", "a 240x320 panel stands upright: use 0 or 180"]
  if (panel.size === "240x240" && panel.controller !== "st7789")
    yield ["panel.controller", "a 240x240 panel is an st7789"]
}

export const boardSchema = fieldsSchema.superRefine((board, context) => {
  for (const [path, message] of faults(board)) context.addIssue({ code: "custom", path: [path], message })
})

export function builtInBoardNames(): string[] {
  return projectFiles("boards", ".json")
    .filter((file) => !file.endsWith(".schema.json"))
    .map((file) => basename(file, ".json"))
}

export function loadBoard(nameOrPath: string): Board {
  const names = builtInBoardNames()
  const path = names.includes(nameOrPath) ? projectPath("boards", `${nameOrPath}.json`) : nameOrPath
  if (!existsSync(path))
    throw new UserError(`no board ${quoted(nameOrPath)}: give a .json file, or one of ${names.join(", ")}`)
  return { ...readJson(path, boardSchema), name: basename(path, ".json") }
}

export function builtInBoards(): Board[] {
  return builtInBoardNames().map(loadBoard)
}
