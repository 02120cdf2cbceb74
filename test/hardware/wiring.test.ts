/** Follows each wire of the written picture as a builder would: by counting pins from the USB socket. */
import { expect, test } from "vitest"
import { builtInBoards, parseBoard } from "../../tools/content/boards/read"
import { kitWithoutCabinet } from "../../tools/hardware/kit"
import { FileError } from "../../tools/support/errors"
import { pickerFrom, seededRandom } from "../../tools/support/random"

const [G, V, _] = ["GND", "3V3", undefined]
// Each board is seen from above, and each row is counted from the USB end. The Pico has that end at the top, and
// the others have it at the bottom.
// prettier-ignore
const FROM_ABOVE = {
  "Raspberry Pi Pico": {
    usb: "top",
    left: [0, 1, G, 2, 3, 4, 5, G, 6, 7, 8, 9, G, 10, 11, 12, 13, G, 14, 15],
    right: [_, _, G, _, V, _, 28, G, 27, 26, _, 22, G, 21, 20, 19, 18, G, 17, 16],
  },
  "ESP32-DevKitC": {
    usb: "bottom",
    left: [_, 11, 10, 9, 13, G, 12, 14, 27, 26, 25, 33, 32, 35, 34, 39, 36, _, V],
    right: [6, 7, 8, 15, 2, 0, 4, 16, 17, 5, 18, 19, G, 21, 3, 1, 22, 23, G],
  },
  "ESP32-S3-DevKitC-1": {
    usb: "bottom",
    left: [G, _, 14, 13, 12, 11, 10, 9, 46, 3, 8, 18, 17, 16, 15, 7, 6, 5, 4, _, V, V],
    right: [G, G, 19, 20, 21, 47, 48, 45, 0, 35, 36, 37, 38, 39, 40, 41, 42, 2, 1, 44, 43, G],
  },
  "Cheap Yellow Display": { usb: "bottom", left: [V, 27, 22, G, 21, 22, 35, G], right: ["speaker", "speaker"] },
}

const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number)
const textsIn = (svg) =>
  [...svg.matchAll(/<text x="(.*?)" y="(.*?)"(.*?)>(.*?)</g)].map(([, x, y, rest, words]) => ({
    x: Number(x),
    y: Number(y),
    isPin: rest.includes('"pin"'),
    words,
  }))

/** Each wire, with what its pin on the board carries and the name of the pin at its other end. */
function wiresIn(svg) {
  const [caption, ...stages] = svg.split('<g class="stage">')
  const name = Object.keys(FROM_ABOVE).find((each) =>
    textsIn(caption)
      .slice(-2)
      .some(({ words }) => words.startsWith(each)),
  )
  const isMirrored = !caption.includes("from above")
  return stages.flatMap((stage) => {
    const texts = textsIn(stage)
    const pads = [...stage.matchAll(/cx="(.*?)" cy="(.*?)".*class="pad"/g)].map(([, x, y]) => [+x, +y])
    const [left, top, width, height] = numbersIn(/<rect(.*?)rx.*class="board"/.exec(stage)[1])
    const ends = stage
      .split('<g class="module">')
      .slice(1)
      .flatMap((module) => {
        const [title, ...rest] = textsIn(module)
        return rest
          .filter(({ isPin }) => isPin)
          .map((pin) => ({ ...pin, words: `${title.words} ${pin.words}` }))
      })
    const carriedAt = (x, y) => {
      if (!name)
        return texts.find((text) => Math.abs(text.y - 4 - y) < 1 && text.x < x).words.replace("GPIO ", "")
      const pinout = FROM_ABOVE[name]
      const usb = texts.find(({ words }) => words === "USB")
      expect(usb.y < top + height / 2 ? "top" : "bottom").toBe(pinout.usb)
      const row = pads
        .filter((pad) => pad[0] === x)
        .sort((a, b) => Math.abs(a[1] - usb.y) - Math.abs(b[1] - usb.y))
      const real = pinout[x < left + width / 2 !== isMirrored ? "left" : "right"]
      expect(row).toHaveLength(real.length)
      return String(real[row.findIndex((pad) => pad[1] === y)])
    }
    const paths = [...stage.matchAll(/class="wire" d="(.*?)"/g)].map(([, d]) => d.split("L").map(numbersIn))
    return paths.map((corners) => {
      const [x, y] = corners.at(-1)
      const to = ends.find((end) => Math.abs(end.y - 4 - y) < 1 && Math.abs(end.x - x) < 12).words
      return { to, carries: carriedAt(...corners[0]), corners, stage, isKnown: Boolean(name) }
    })
  })
}

function wantedBy({ pins, panel, form, controls, chip }) {
  const isLoose = form === "bartop" || form === "mini"
  const light = pins.backlight ?? (panel.backlightOn === "low" ? G : V)
  const screen =
    panel.controller === "ili9341"
      ? { SCK: pins.sck, SDI: pins.mosi, RESET: pins.reset ?? V, LED: light }
      : { SCL: pins.sck, SDA: pins.mosi, RES: pins.reset ?? V, BLK: light }
  const [VRx, VRy] = form === "mini" ? [pins.stickY, pins.stickX] : [pins.stickX, pins.stickY]
  const button = (gpio) => isLoose && gpio !== undefined && { "one leg": gpio, "other leg": G }
  const hasSound = pins.piezo !== undefined
  const modules = {
    Screen: isLoose && { ...screen, VCC: V, GND: G, DC: pins.dc, CS: pins.cs },
    Stick:
      controls === "analogue"
        ? { GND: G, "+5V": V, VRx, VRy }
        : isLoose &&
          controls === "switches" && {
            UP: pins.up,
            DOWN: pins.down,
            LEFT: pins.left,
            RIGHT: pins.right,
            GND: G,
          },
    "Second stick": pins.up2 !== undefined && {
      UP: pins.up2,
      DOWN: pins.down2,
      LEFT: pins.left2,
      RIGHT: pins.right2,
      GND: G,
    },
    "Wii adapter": controls === "wii" && { GND: G, VIN: V, SDA: pins.sda, SCL: pins.scl },
    "START button": button(pins.start),
    "COIN button": button(pins.coin),
    Piezo: hasSound && form !== "ready-made" && { "+": pins.piezo, "-": G },
    Speaker: hasSound && form === "ready-made" && chip === "esp32" && { "+": "speaker", "-": "speaker" },
  }
  return Object.entries(modules).flatMap(([name, ends]) =>
    Object.entries(ends).flatMap(([pin, carries]) =>
      carries === undefined ? [] : `${name} ${pin}: ${carries}`,
    ),
  )
}

function runTogether(first, second) {
  const runs = ({ corners }) => corners.slice(1).map((end, index) => [corners[index], end])
  const span = (run, axis) => run.map((corner) => corner[axis]).sort((a, b) => a - b)
  const overlap = (a, b, axis) =>
    Math.min(span(a, axis)[1], span(b, axis)[1]) - Math.max(span(a, axis)[0], span(b, axis)[0])
  return runs(first).some((a) =>
    runs(second).some((b) => [0, 1].some((axis) => overlap(a, b, axis) > 0 && overlap(a, b, 1 - axis) > -4)),
  )
}

function check(board) {
  const { files } = kitWithoutCabinet(board)
  const wires = wiresIn(files[`boards/${board.name}-wiring.svg`])
  expect(wires.map(({ to, carries }) => `${to}: ${carries}`).sort()).toEqual(wantedBy(board).sort())
  const merging = wires.filter((a) =>
    wires.some((b) => a.stage === b.stage && a.carries !== b.carries && runTogether(a, b)),
  )
  expect(merging.map(({ to }) => to)).toEqual([])

  const rows = [...files["guide.md"].matchAll(/^\| (\d+)\. .*? \| (.*?) \| (.*?) \|$/gm)]
  expect(rows).toHaveLength(wires.length)
  for (const [, number, from, to] of rows) {
    const wire = wires[number - 1]
    expect(to.replace(": ", " ").slice(0, wire.to.length)).toBe(wire.to)
    const [label] = from.replace(/^(GPIO |GP|IO)/, "").split(/,| /)
    expect({ G: G, "3.3V": V, VP: "36", VN: "39", The: "speaker" }[label] ?? label).toBe(wire.carries)
  }
  return wires
}

test.each(builtInBoards())(
  "each wire of $name lands on the right pin, in the picture and the table",
  (board) => {
    expect(check(board).filter(({ isKnown }) => !isKnown)).toEqual([])
  },
)

/** Changes one pin after another, and keeps each change that leaves a good board file. */
function randomBoard(seed) {
  const pick = pickerFrom(seededRandom(seed))
  const base = { ...pick(builtInBoards().filter(({ form }) => form !== "ready-made")), name: undefined }
  const { sck, mosi, cs, dc, reset, backlight, piezo, start, coin } = base.pins
  const others = { sck, mosi, cs, dc, reset, backlight, piezo }
  const [x, y, sda, scl] = { rp2040: [26, 27, 4, 5], esp32: [36, 39, 16, 17], esp32s3: [1, 2, 41, 42] }[
    base.chip
  ]
  let file = pick([
    base,
    { ...base, controls: "analogue", pins: { ...others, start, coin, stickX: x, stickY: y } },
    { ...base, controls: "wii", pins: { ...others, sda, scl } },
  ])
  const panel = {
    controller: pick(["st7789", "ili9341"]),
    size: "240x320",
    spiHz: 2e7,
    backlightOn: pick(["high", "low"]),
  }
  file = { ...file, panel, dimsWhenIdle: false }
  const read = (fields) => parseBoard(JSON.stringify(fields), "random.json")
  for (let count = 0; count < 40; count++) {
    const gpio = pick([-1, -1, -1, -1, ...Array(base.chip === "rp2040" ? 29 : 49).keys()])
    const changed = { ...file, pins: { ...file.pins, [pick(Object.keys(file.pins))]: gpio } }
    try {
      read(changed)
      file = changed
    } catch (error) {
      if (!(error instanceof FileError)) throw error
    }
  }
  return read(file)
}

test("so does each wire of a random board file, and a pin that the usual board lacks is never drawn on it", () => {
  const boards = Array.from({ length: 40 }, (_item, seed) => randomBoard(seed))
  const areKnown = boards.map((board) => check(board).every(({ isKnown }) => isKnown))
  expect(areKnown.filter(Boolean).length).toBeGreaterThan(25)
  expect(areKnown).toContain(false)
})
