/** `dotcade scores` and `--restore`, with stand-ins for picotool and esptool. */
import { chmodSync, mkdirSync, readFileSync } from "node:fs"
import { resolve } from "node:path"
import { expect, test } from "vitest"
import { blankFlash, dropUf2, savedPages, withSavedPages } from "../../tools/bench/emulated-board"
import { backupOf, parseBackup, withBackup } from "../../tools/firmware/flash/backup"
import { storeOfPayloads } from "../../tools/firmware/flash/store-merge"
import { storedPayloads } from "../../tools/firmware/flash/store-reader"
import { writeUf2 } from "../../tools/firmware/flash/uf2"
import { atTitle, shows } from "../support/cabinet"
import { dotcade, scratchFolder, standInRuntime } from "../support/command"
import { RELEASED } from "../support/released-games"

const scratch = scratchFolder()
const DUMP = resolve(RELEASED, "rp2040-store.bin")
const STORE = readFileSync(DUMP)
const PAYLOADS = storedPayloads(STORE)
const [BEST] = backupOf(PAYLOADS).arcade
const BEST_ROW = new RegExp(`^1  ${BEST.initials} +${BEST.score}$`, "m")
const BLANK = storedPayloads(new Uint8Array())

test.each([
  ["a store", STORE],
  ["a whole flash", withSavedPages(blankFlash(), STORE)],
  ["a UF2", writeUf2([{ address: 0x100e0000, bytes: STORE }])],
  [
    "an ESP32's flash",
    Buffer.concat([Buffer.alloc(0x1c0000), storeOfPayloads(64, PAYLOADS), Buffer.alloc(9)]),
  ],
])("the tables are read from %s", async (_, dump) => {
  expect((await dotcade(["scores", scratch.write("dump.bin", dump)])).stdout).toMatch(BEST_ROW)
})

test.each([
  [
    "pico-bartop",
    "picotool",
    `[ "$*" = "save -r 0x100e0000 0x100e4000 $5" ] && /bin/cp '${DUMP}' "$5"`,
    BEST_ROW,
  ],
  ["pico-bartop", "picotool", "echo No accessible devices; exit 249", /hold BOOTSEL/],
  ["pico-bartop", "other", "", /picotool is not installed/],
  [
    "cyd",
    "esptool",
    `[ "$3 $4 $5" = "read_flash 0x1c0000 0x8000" ] && /bin/cp '${scratch.write("esp.bin", storeOfPayloads(64, PAYLOADS))}' "$6"`,
    BEST_ROW,
  ],
])("%s is read through %s (%#)", async (board, program, script, output) => {
  mkdirSync(scratch.path(program), { recursive: true })
  chmodSync(scratch.write(`${program}/${program}`, `#!/bin/sh\n${script}\n`), 0o755)
  const { stdout, stderr } = await dotcade(["scores", "--board", board], {
    env: { ...process.env, PATH: scratch.path(program) },
  })
  expect(stdout + stderr).toMatch(output)
})

test("a backup goes whole into a fresh install, and is never replaced", async () => {
  const [backup, image] = [scratch.path("backup.json"), scratch.path("restored.uf2")]
  await dotcade(["scores", DUMP, "--out", backup])
  await dotcade([
    "build",
    "--restore",
    backup,
    "--runtime",
    scratch.write("pico.uf2", standInRuntime("rp2040")),
    "--out",
    image,
  ])
  const saved = savedPages(dropUf2(blankFlash(), readFileSync(image)))
  expect(storedPayloads(saved)).toEqual(PAYLOADS)
  expect(
    shows(
      (await atTitle({ saved: storeOfPayloads(64, [BLANK[0], ...storedPayloads(saved).slice(1)]) })).machine,
      String(BEST.score),
    ),
  ).toBe(true)

  const empty = scratch.write("empty.bin", storeOfPayloads(32, BLANK))
  expect((await dotcade(["scores", empty, "--out", backup])).stderr).toContain("a backup replaces nothing")
  expect((await dotcade(["scores", backup])).stdout).toMatch(BEST_ROW)
  expect((await dotcade(["build", "--update", "--restore", backup])).code).toBe(1)
  expect((await dotcade(["scores", scratch.write("zeros.bin", Buffer.alloc(0x4000))])).stderr).toContain(
    "no Dotcade store",
  )
})

test("a backup of format 1 joins the scores that are there once, and its picture settings stay with their board", () => {
  const backup = parseBackup(readFileSync(`${RELEASED}/backup.json`, "utf8"), "backup.json")
  const once = withBackup(PAYLOADS, backup, "cyd")
  expect(withBackup(once, backup, "cyd")).toEqual(once)
  expect(backupOf(once).arcade.slice(0, 2)).toEqual([{ initials: "TOP", score: 999990 }, BEST])
  expect(backupOf(once).settings).toEqual({ Lives: 3, Inversion: 1 })
  expect(backupOf(withBackup(BLANK, backup, "pico-mini")).settings).toEqual({ Lives: 3 })
})
