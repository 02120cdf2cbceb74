import { readFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { Switch } from "../src/input/switches"
import { SECONDS } from "../src/screens/screen"
import { openRecord, PAYLOAD_BYTES, RECORD_BYTES, sealRecord } from "../src/storage/record"
import { ScoreTable, UNRANKED } from "../src/storage/score-table"
import { Setting } from "../src/storage/setting"
import { ENTRY_BYTES, freshIndex, INDEX_HEADER_BYTES, KEY_BYTES } from "../tools/firmware/store-image"
import { readStore } from "../tools/firmware/store-reader"
import { atTitle, changeSettings, shows } from "./support/cabinet"

/** Records as the first release wrote them. Every later release must open these unchanged. */
const FORMAT_1 = JSON.parse(readFileSync("test/fixtures/records-format-1.json", "utf8"))

function storeWith(records) {
  const pages = Buffer.from(freshIndex(32))
  Object.entries(records).forEach(([key, hex], index) => {
    const [entry, offset] = [
      INDEX_HEADER_BYTES + (index + 1) * ENTRY_BYTES,
      pages.length / 2 - (index + 1) * RECORD_BYTES,
    ]
    pages.fill(0, entry, entry + KEY_BYTES).write(`:${key}`, entry)
    pages.writeUInt32LE(offset, entry + KEY_BYTES)
    pages.writeUInt32LE(pages.write(hex, offset, "hex"), entry + KEY_BYTES + 4)
  })
  return pages
}

/** What a machine with these records shows and does. */
async function observe(records) {
  const { machine, wait, tap, saves } = await atTitle({ saved: storeWith(records) })
  wait(47 * SECONDS)
  const seen = {
    arcade: shows(machine, "1  DOT    1234560") && shows(machine, "5  9.-         70"),
    remix: shows(machine, "1  MIX       4200"),
  }
  tap(Switch.Start)
  return { ...seen, lives: machine.recording.choices.lives, writes: saves.length }
}

describe("a record", () => {
  const payload = Buffer.from(Array.from({ length: PAYLOAD_BYTES }, (_, index) => index + 1))

  test("opens as it was sealed", () => expect(openRecord(sealRecord(payload))).toEqual(payload))

  test("with any one bit changed opens as the defaults", () => {
    for (let bit = 0; bit < RECORD_BYTES * 8; bit++) {
      const record = sealRecord(payload)
      record[bit >> 3] ^= 1 << (bit & 7)
      expect(openRecord(record)).toEqual(Buffer.alloc(PAYLOAD_BYTES))
    }
  })
})

test("the table keeps the best five in order, an older tie first, and no empty score", () => {
  const table = new ScoreTable()
  expect([0, 50, 70, 50, 10, 2 ** 40, 10, 20].map((score) => table.insert(score))).toEqual([
    UNRANKED,
    0,
    0,
    2,
    3,
    0,
    UNRANKED,
    4,
  ])
  expect([0, 1, 2, 3, 4].map((rank) => table.score(rank))).toEqual([2 ** 31 - 1, 70, 50, 50, 20])
})

test("records of format 1 open whole", async () => {
  expect(await observe(FORMAT_1)).toEqual({ arcade: true, remix: true, lives: 5, writes: 0 })
})

test.each([
  ["damaged scores", { arcade: FORMAT_1.arcade.replace("444f54", "444f55") }, { arcade: false }],
  ["settings of an unknown version", { settings: `02${FORMAT_1.settings.slice(2)}` }, { lives: 3 }],
  ["a record cut short", { remix: FORMAT_1.remix.slice(0, 20) }, { remix: false }],
  [
    "settings out of range",
    { settings: sealRecord(Buffer.alloc(PAYLOAD_BYTES, 200)).toString("hex") },
    { lives: 3 },
  ],
])("with %s, only that falls back, and nothing is written", async (_, changes, effect) => {
  expect(await observe({ ...FORMAT_1, ...changes })).toEqual({
    arcade: true,
    remix: true,
    lives: 5,
    writes: 0,
    ...effect,
  })
})

test("a button held at power-on restores the picture, and keeps the scores and other settings", async () => {
  const rig = await atTitle({ saved: storeWith(FORMAT_1) })
  changeSettings(rig, { [Setting.Inversion]: 1, [Setting.Rotation]: 1 })
  const [saved] = rig.saves
  expect(readStore(saved).records.arcade).toBe(FORMAT_1.arcade)
  expect(shows((await atTitle({ saved })).machine, "1234560")).toBe(false)

  const rescued = await atTitle({ saved }, Switch.Coin)
  expect([shows(rescued.machine, "1234560"), rescued.saves.length]).toEqual([true, 0])
  changeSettings(rescued, {})
  expect(readStore(rescued.saves[0]).records).toEqual(FORMAT_1)
})
