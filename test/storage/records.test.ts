import { readFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { Switch } from "../../src/input/switches"
import { SECONDS } from "../../src/screens/screen"
import { decodeRecord, PAYLOAD_BYTES, RECORD_BYTES, encodeRecord } from "../../src/storage/record"
import { ScoreTable, UNRANKED } from "../../src/storage/score-table"
import { Setting } from "../../src/storage/setting"
import { storeIndex } from "../../tools/firmware/flash/store-image"
import { storedPayloads } from "../../tools/firmware/flash/store-reader"
import { atTitle, changeSettings, scoresOf, shows } from "../support/cabinet"
import { RELEASED } from "../support/released-games"

/** Records as the first release wrote them. Every later release must open these unchanged. */
const FORMAT_1 = JSON.parse(readFileSync("test/fixtures/records-format-1.json", "utf8"))
const NOTHING = Buffer.alloc(0)

function storeWith(records) {
  return storeIndex(
    32,
    Object.fromEntries(Object.entries(records).map(([key, hex]) => [key, Buffer.from(hex, "hex")])),
  )
}

/** Reports what a machine shows and does when it starts with this store. */
async function observe(saved) {
  const { machine, wait, tap, flashWrites } = await atTitle({ saved })
  wait(47 * SECONDS)
  const seen = {
    arcade: shows(machine, "1  DOT    1234560") && shows(machine, "5  9.-         70"),
    remix: shows(machine, "1  MIX       4200"),
  }
  tap(Switch.Start)
  return { ...seen, lives: machine.recording.choices.lives, writes: flashWrites.length }
}

describe("a record", () => {
  const payloadOf = (first) => Buffer.from(Array.from({ length: PAYLOAD_BYTES }, (_, index) => first + index))
  const opened = (even, odd) => {
    const payload = Buffer.alloc(PAYLOAD_BYTES, 7)
    return { next: decodeRecord(even, odd, payload), payload }
  }

  test.each([
    [0, 1, "odd", 2],
    [2, 1, "even", 3],
    [0, 255, "even", 1],
    [254, 255, "odd", 256],
  ])("with copies %d and %d opens as the %s one", (even, odd, newer, next) => {
    const payloads = { even: payloadOf(1), odd: payloadOf(100) }
    expect(opened(encodeRecord(payloads.even, even), encodeRecord(payloads.odd, odd))).toEqual({
      next,
      payload: payloads[newer],
    })
  })

  test("of a later version is passed over, though its checksum is right", () => {
    const later = encodeRecord(payloadOf(1), 2)
    later[0] = 2
    later.writeUInt16BE(
      later.subarray(0, 62).reduce((sum, byte) => (sum * 773 + byte) & 0xffff, 0xd07c),
      62,
    )
    expect(opened(later, encodeRecord(payloadOf(100), 1)).payload).toEqual(payloadOf(100))
  })

  test("with any one bit changed opens as its other copy, or as the defaults", () => {
    for (let bit = 0; bit < RECORD_BYTES * 8; bit++) {
      const record = encodeRecord(payloadOf(1), 2)
      record[bit >> 3] ^= 1 << (bit & 7)
      expect(opened(record, encodeRecord(payloadOf(100), 1))).toEqual({ next: 2, payload: payloadOf(100) })
      expect(opened(record, NOTHING)).toEqual({ next: 0, payload: Buffer.alloc(PAYLOAD_BYTES) })
    }
  })
})

test("the table keeps the best five in order, an older tie first, and no empty score", () => {
  const table = new ScoreTable()
  const ranks = [0, 50, 70, 50, 10, 2 ** 40, 10, 20].map((score) => table.insert(score))
  expect(ranks).toEqual([UNRANKED, 0, 0, 2, 3, 0, UNRANKED, 4])
  expect([0, 1, 2, 3, 4].map((rank) => table.score(rank))).toEqual([2 ** 31 - 1, 70, 50, 50, 20])
})

test("records of format 1 open whole", async () => {
  expect(await observe(storeWith(FORMAT_1))).toEqual({ arcade: true, remix: true, lives: 5, writes: 0 })
})

test.each([
  [
    "a browser",
    Buffer.from(
      JSON.parse(readFileSync(`${RELEASED}/browser-store.json`, "utf8"))["dotcade/pico-bartop"],
      "base64",
    ),
    3840,
    4670,
  ],
  ["a board", readFileSync(`${RELEASED}/rp2040-store.bin`), 790, 590],
])("the store that the first release left in %s opens whole", async (_, saved, arcade, remix) => {
  const { machine, wait, tap } = await atTitle({ saved })
  wait(47 * SECONDS)
  expect(
    [`DOT${String(arcade).padStart(11)}`, `MIX${String(remix).padStart(11)}`].filter(
      (line) => !shows(machine, line),
    ),
  ).toEqual([])
  tap(Switch.Start)
  expect(machine.recording.choices).toMatchObject({ lives: 5, bonus: 15000 })
})

test.each([
  ["damaged scores", { arcade: FORMAT_1.arcade.replace("444f54", "444f55") }, { arcade: false }],
  ["settings of an unknown version", { settings: `02${FORMAT_1.settings.slice(2)}` }, { lives: 3 }],
  ["a record cut short", { remix: FORMAT_1.remix.slice(0, 20) }, { remix: false }],
  [
    "a setting just out of range",
    { settings: encodeRecord(Buffer.alloc(PAYLOAD_BYTES).fill(5, 0, 1), 0).toString("hex") },
    { lives: 3 },
  ],
])("with %s, only that falls back, and nothing is written", async (_, changes, effect) => {
  const whole = { arcade: true, remix: true, lives: 5, writes: 0 }
  expect(await observe(storeWith({ ...FORMAT_1, ...changes }))).toEqual({ ...whole, ...effect })
})

test.each([
  ["all zeros", Buffer.alloc(16384)],
  ["all ones", Buffer.alloc(32768, 255)],
  ["three bytes", Buffer.from("dot")],
  [
    "noise after a good header",
    Buffer.from(storeIndex(32)).map((byte, at) => (at % 8192 < 24 ? byte : at * at * 31)),
  ],
])("a store of %s starts with the defaults", async (_, saved) => {
  const { machine, tap } = await atTitle({ saved })
  tap(Switch.Start)
  expect(machine.recording.choices).toMatchObject({ lives: 3, bonus: 10000 })
})

test("a button held at power-on restores the picture for good, and keeps the scores and other settings", async () => {
  const rig = await atTitle({ saved: storeWith(FORMAT_1) })
  changeSettings(rig, { [Setting.Inversion]: 1, [Setting.Rotation]: 1 })
  const [saved] = rig.saves
  expect(scoresOf(saved)[0]).toEqual(["DOT", 1234560])
  expect(shows((await atTitle({ saved })).machine, "1234560")).toBe(false)

  const rescued = await atTitle({ saved }, Switch.Coin)
  expect(shows(rescued.machine, "1234560")).toBe(true)
  expect(storedPayloads(rescued.saves[0])).toEqual(storedPayloads(storeWith(FORMAT_1)))
})

test("a coin that comes between a save's steps is counted", async () => {
  const rig = await atTitle()
  changeSettings(rig, { [Setting.Coins]: 1 })
  rig.run(rig.operator.openService())
  rig.tap(Switch.Right)
  const writesBefore = rig.flashWrites.length
  rig.wait(1, Switch.Coin)
  // Each step of a save stalls a real chip. We note which frames take a step, and insert a coin just after
  // the first.
  const stepsByFrame = []
  for (let frame = 0; frame < 40; frame++) {
    const writes = rig.flashWrites.length
    rig.wait(1, stepsByFrame.findIndex(Boolean) === frame - 4 && frame >= 4 ? Switch.Coin : 0)
    stepsByFrame.push(rig.flashWrites.length - writes)
  }
  expect([rig.flashWrites.length - writesBefore >= 3, stepsByFrame.filter(Boolean).length]).toEqual([true, 3])
  expect(rig.machine.halfCredits).toBeGreaterThan(0)
})
