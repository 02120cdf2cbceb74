import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { z } from "zod"
import { loadBoard } from "../../tools/node/system/load-board"
import { fieldsSchema } from "../../tools/content/boards/fields"
import { checkSizes } from "../../tools/firmware/limits"
import { boardSource } from "../../tools/compiler/generators/board"
import { kitWithoutCabinet } from "../../tools/hardware/kit"
import { wiringDiagram } from "../../tools/hardware/pictures/wiring"
import { scratchFolder } from "../support/command"

const scratch = scratchFolder()

function load(base, change) {
  const board = JSON.parse(readFileSync(`boards/${base}.json`, "utf8"))
  change(board)
  return loadBoard(scratch.write("mine.json", JSON.stringify(board)))
}

test("a size past its limit is refused, with the figures", () => {
  expect(() => checkSizes({ image: 229_308 })).toThrow("image is 229308 bytes, 60 over its limit of 229248")
})

test.each([
  ["pico-bartop", (board) => (board.pins.coin = 15), 'pins.coin: GPIO 15 is already used by "start"'],
  ["pico-bartop", (board) => (board.pins.sck = 3), "pins.sck: GPIO 3 cannot be an SPI clock"],
  ["pico-bartop", (board) => (board.pins.mosi = 3), "pins.mosi: GPIO 3 is not on the same SPI port"],
  [
    "pico-bartop",
    (board) => (board.pins.up = 30),
    "pins.up: GPIO 30 cannot be used: the RP2040 has no such pin",
  ],
  ["pico-bartop", (board) => (board.pins.peizo = 5), "peizo"],
  ["pico-bartop", (board) => (board.pannel = {}), "pannel"],
  ["pico-bartop", (board) => delete board.pins.dc, "pins.dc"],
  [
    "pico-bartop",
    (board) => (board.panel.rotation = 45),
    "panel.rotation: this must be 0 or 90 or 180 or 270",
  ],
  ["pico-bartop", (board) => (board.chip = "Pico 2"), /chip: .*RP2350; use a Pico or Pico W/],
  ["pico-bartop", (board) => (board.panel.controller = "ILI9488"), /18-bit.*use an ILI9341 or ST7789/],
  ["pico-bartop", (board) => (board.panel.size = "128x160"), /too small.*use a 240x320/],
  ["pico-bartop", (board) => (board.pins.dc = -1), "pins.dc: this wire is needed"],
  ["pico-bartop", (board) => (board.pins.up = "2"), "pins.up: this must be a number, with no quotes"],
  ["pico-bartop", (board) => delete board.pins.left, "pins.left: this wire is needed"],
  ["pico-bartop", (board) => delete board.pins.cs, "pins.cs: only an st7789"],
  ["pico-handheld", (board) => (board.pins.cs = board.pins.reset = -1), "pins.reset: a panel with no"],
  ["pico-bartop", (board) => (board.pins.stickX = 27), 'write "controls": "analogue"'],
  ["pico-versus", (board) => (board.pins.left2 = -1), "pins.left2: a second stick needs all four"],
  ["pico-bartop", (board) => (board.pins.up2 = 4), "pins.right2: a second stick needs all four"],
  ["pico-versus", (board) => (board.pins.up2 = 2), 'pins.up2: GPIO 2 is already used by "up"'],
  ["pico-versus", (board) => (board.pins.down2 = 30), "pins.down2: GPIO 30 cannot be used"],
  ["pico-mini", (board) => (board.pins.stickX = 5), "cannot read a voltage; use 26, 27, 28"],
  ["cyd", (board) => (board.pins.sda = 12), "pins.sda: GPIO 12 cannot be used: if it is high"],
  ["esp32-bartop", (board) => (board.pins.piezo = 0), "pins.piezo: GPIO 0 cannot be used: if it is low"],
  ["cyd", (board) => (board.chip = "ESP32-C3"), /chip: .*ESP32-C3: it has nine free pins.*use a Pico/],
  ["cyd", (board) => (board.chip = "esp32c6"), "chip: DeviceScript has no runtime for this chip"],
  ["cyd", (board) => (board.panel.backlightOn = false), 'panel.backlightOn: this must be "high" or "low"'],
  ["pico-bartop", (board) => (board.version = 2), "version"],
  ["pico-handheld", (board) => (board.pins.piezo = 28), "pins.piezo: GPIO 28 shares its PWM timer"],
  ["esp32-bartop", (board) => (board.pins.up = 35), "pins.up: GPIO 35 cannot be used: it is input-only"],
  [
    "esp32-bartop",
    (board) => (board.panel.spiHz = 40_000_000),
    "panel.spiHz: on these pins an ESP32 refuses",
  ],
  ["esp32s3-bartop", (board) => (board.pins.cs = 19), "pins.cs: GPIO 19 cannot be used: it is the USB port"],
])("a fault in a copy of %s is refused by name (%#)", (base, change, message) => {
  expect(() => load(base, change)).toThrow(message)
})

test("an ESP32's boot-mode pins may have any role that cannot upset the boot", () => {
  const pins = { cs: 0, dc: 2, start: 12, down: 15, backlight: 5 }
  expect(load("esp32-bartop", (board) => Object.assign(board.pins, pins)).pins).toMatchObject(pins)
})

test.each(["esp32-bartop", "esp32s3-bartop"])(
  "%s may have a button on GPIO 0, and its diagram says not to hold it",
  (base) => {
    const board = load(base, (board) => (board.pins.start = 0))
    expect(wiringDiagram(board)).toContain("Do not hold START at power-on")
    expect(wiringDiagram(loadBoard(base))).not.toContain("Do not hold")
  },
)

test.each([
  ["cyd", [34, 35, 36, 39]],
  ["esp32s3-bartop", [0, 3, 33, 34, 45, 46]],
])("%s takes the pins that it does not use out of the runtime's table", (name, pins) => {
  for (const gpio of pins) expect(boardSource(loadBoard(name), false)).toMatch(new RegExp(`P${gpio}"?: ?-1`))
})

test("the Yellow Display with two sockets takes RGB, and the one with one socket BGR", () => {
  expect(["cyd-2usb", "cyd"].map((name) => loadBoard(name).panel.bgr)).toEqual([false, true])
})

test("a backlight that is on when low is built so, and tied to ground if it has no pin", () => {
  const low = load("pico-bartop", (board) => ((board.panel.backlightOn = "LOW"), delete board.pins.backlight))
  expect(boardSource(low, false)).toContain("BACKLIGHT_ON_LOW: boolean = true")
  expect(boardSource(loadBoard("pico-bartop"), false)).toContain("BACKLIGHT_ON_LOW: boolean = false")
  expect(kitWithoutCabinet(low).files["guide.md"]).toMatch(/\| GND .*\| Screen: LED/)
})

test("320x240 is 240x320 on its side, and -1 is no wire", () => {
  const turned = load("pico-bartop", (board) => ((board.panel.rotation = 90), delete board.pins.reset))
  expect(load("pico-bartop", (board) => ((board.panel.size = "320 X 240"), (board.pins.reset = -1)))).toEqual(
    turned,
  )
})

test("no message is in the validator's words, whatever any field is set to", () => {
  const paths = (value, path = []) => [
    path,
    ...(typeof value === "object"
      ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))
      : []),
  ]
  for (const path of paths(JSON.parse(readFileSync("boards/picosystem.json", "utf8"))).slice(1)) {
    for (const value of [undefined, null, -7, 1.5, 1e12, "x".repeat(300), true, [[]], { a: 1 }]) {
      try {
        load(
          "picosystem",
          (board) => (path.slice(0, -1).reduce((part, key) => part[key], board)[path.at(-1)] = value),
        )
      } catch ({ message }) {
        expect(message).toMatch(/mine\.json: /)
        expect(message).not.toMatch(/invalid|expected|received|unrecognized|too (big|small):|cannot be read/i)
      }
    }
  }
})

test("a board file of format 1 opens, with a BOM, CRLF and only what is required", () => {
  const text = readFileSync("test/fixtures/board-format-1.json", "utf8")
  const board = loadBoard(scratch.write("saved.json", `\ufeff${text.replaceAll("\n", "\r\n")}`))
  expect(board).toMatchObject({
    name: "saved",
    version: 1,
    form: "bartop",
    pins: { sck: 18 },
    panel: { spiMode: 0, rotation: 0 },
  })
})

test("the committed JSON schema is current", () => {
  expect(JSON.parse(readFileSync("boards/board.schema.json", "utf8"))).toEqual(
    z.toJSONSchema(fieldsSchema, { io: "input" }),
  )
})
