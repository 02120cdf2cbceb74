import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { z } from "zod"
import { boardSchema, loadBoard } from "../../tools/content/board"
import { checkSizes } from "../../tools/firmware/limits"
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
  ["pico-bartop", (board) => (board.panel.rotation = 90), "panel.rotation"],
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
    z.toJSONSchema(boardSchema, { io: "input" }),
  )
})
