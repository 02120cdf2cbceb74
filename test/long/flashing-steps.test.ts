/** The real esptool-js, against a model of the board. test/long/serial-flashing.test.ts cuts the link everywhere. */
import { readFileSync } from "node:fs"
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest"
import { Record } from "../../src/storage/record"
import { CHIPS } from "../../tools/content/chips"
import { describeContents, isEmpty, readContents } from "../../tools/firmware/flash/serial/contents"
import { emptyStore } from "../../tools/firmware/flash/serial/install"
import { readStore, storedPayloads } from "../../tools/firmware/flash/store-reader"
import { Command, EspBoard } from "../support/esp-board"
import {
  boardWith,
  connected,
  difference,
  flash,
  freshImage,
  noise,
  RECORDS,
  runtimeFile,
  storeOf,
  withoutFence,
} from "../support/flashing"
import { standInPort } from "../support/serial-port"

beforeAll(() => void vi.useFakeTimers())
afterAll(() => void vi.useRealTimers())

const GAME = 0x1c8000

describe.each(["esp32", "esp32s3"])("an %s", (id) => {
  const image = freshImage(id)
  const played = freshImage(id, { game: "old game", records: RECORDS })
  const updated = boardWith(id, freshImage(id, { records: RECORDS }))

  test("that is blank gets the whole first install at 115,200 baud, and is then started", async () => {
    const board = new EspBoard(id)
    const steps = []
    const found = await flash(board, id, image, { report: (progress) => steps.push(progress) })
    expect([isEmpty(found), difference(board, boardWith(id, image))]).toEqual([true, undefined])
    expect([board.baud, board.running, board.starts, board.port.isOpen()]).toEqual([
      115200,
      "program",
      1,
      false,
    ])
    const written = steps.filter(({ stage }) => stage === "writing").map(({ done }) => done)
    expect(written.length).toBeGreaterThan(4)
    expect(written).toEqual([...new Set(written)].sort())
  })

  test("that has scores has only its game written, whatever the runtime has stored for itself", async () => {
    const own = { address: 0xb000, bytes: noise("nvs", 100) }
    const board = boardWith(id, played, own)
    const found = await flash(board, id, image)
    expect(describeContents(found)).toBe(
      "This board has 3 high scores. An update keeps its scores and settings.",
    )
    expect(difference(board, boardWith(id, { address: 0, bytes: updated.flash }, own))).toBeUndefined()
    expect(Math.min(...board.operations)).toBe(GAME)
  })

  test.each([
    ["is too old", { address: CHIPS[id].runtimeAddress, bytes: runtimeFile(id, "v2.15.1900") }],
    ["was cut short", { address: 0x20000, bytes: Buffer.alloc(0x10000, 0xff) }],
    [
      "has been replaced by another program",
      { address: 0, bytes: noise("demo", 0x30000).fill(0xff, 0, CHIPS[id].runtimeAddress) },
    ],
  ])("whose runtime %s gets the runtime again, and its store is not touched", async (why, runtime) => {
    const board = boardWith(id, played, runtime)
    const found = await flash(board, id, image)
    expect(describeContents(found).includes("another program")).toBe(why.includes("another"))
    expect(difference(board, updated)).toBeUndefined()
    expect(board.operations.filter((at) => at >= 0x1c0000 && at < GAME)).toEqual([])
  })

  test.each([
    ["unplugged while it connects", (board) => (board.cutsAtCommand = (command) => command === Command.Sync)],
    [
      "unplugged while it gets the stub",
      (board) => (board.cutsAtCommand = (command) => command === Command.MemData),
    ],
    [
      "unplugged while it is read",
      (board) => (board.cutsAtCommand = (command) => command === Command.ReadFlash),
    ],
    ["unplugged while it is written", (board) => (board.cutsAtOperation = (_, count) => count === 30)],
    [
      "unplugged while it is verified",
      (board) => (board.cutsAtCommand = (command) => command === Command.Md5 && board.operations.length),
    ],
  ])("that is %s says so at once, and a second try finishes the update", async (_, cut) => {
    const board = boardWith(id, played)
    cut(board)
    let cutAt
    board.unplug = () => ((cutAt = Date.now()), EspBoard.prototype.unplug.call(board))
    await expect(flash(board, id, image)).rejects.toMatchObject({ reason: "unplugged" })
    expect([Date.now() - cutAt < 1000, board.port.isOpen()]).toEqual([true, false])
    board.cutsAtCommand = board.cutsAtOperation = () => false
    await flash(board, id, image)
    expect(difference(board, updated)).toBeUndefined()
  })
})

describe("what is on the board", () => {
  const image = freshImage("esp32")
  const played = freshImage("esp32", { game: "old game", records: RECORDS })
  const store = storeOf(boardWith("esp32", played))

  test("another program is named before it is erased, and none of it is left where Dotcade goes", async () => {
    const junk = { address: 0x1000, bytes: Buffer.alloc(0x1c9000, "demo") }
    const board = boardWith("esp32", junk)
    const found = await flash(board, "esp32", image)
    expect([isEmpty(found), found.store]).toEqual([false, "none"])
    expect(describeContents(found)).toMatch(/another program.*will be erased/)
    expect(difference(board, boardWith("esp32", image))).toBeUndefined()
  })

  test("a store that the runtime formatted after an install was cut short has no game in its index, and is replaced", async () => {
    const formatted = { address: 0x1c0000, bytes: Buffer.from(store).fill(0xff, 24) }
    const board = boardWith("esp32", image, formatted)
    expect(await flash(board, "esp32", image)).toMatchObject({ firmware: "devicescript", store: "none" })
    expect(difference(board, boardWith("esp32", image))).toBeUndefined()
  })

  test("a store that a released version saved is left as it is", async () => {
    const bytes = readFileSync("test/fixtures/released/two-keys/esp32-store.bin")
    const board = boardWith("esp32", played, { address: 0x1c0000, bytes })
    await flash(board, "esp32", image)
    expect(storeOf(board).equals(bytes)).toBe(true)
  })

  test("a store with no fence gets one, and keeps its records", async () => {
    const board = boardWith("esp32", played, withoutFence(store, 0, 1))
    expect(describeContents(await flash(board, "esp32", image))).toMatch(/3 high scores.*power cut/)
    expect([readStore(storeOf(board)).isFenced, storedPayloads(storeOf(board))]).toEqual([true, RECORDS])
  })

  test("a damaged store is mended, with the loss named and the rest kept", async () => {
    const board = boardWith("esp32", played)
    board.flash[board.flash.indexOf("MIX", 0x1c0000)] ^= 1
    expect(describeContents(await flash(board, "esp32", image))).toMatch(
      /the REMIX table cannot be read.*2 high scores/,
    )
    const records = RECORDS.with(Record.Remix, Buffer.alloc(60))
    expect(difference(board, boardWith("esp32", freshImage("esp32", { records })))).toBeUndefined()
  })

  test("a store whose headers are both ruined is not taken for another program's data", async () => {
    const board = boardWith("esp32", played)
    for (const at of [0x1c0000, 0x1c4000]) board.flash.fill(0x55, at, at + 24)
    expect(await connected(board, "esp32", readContents)).toMatchObject({
      store: "unsafe",
      payloads: RECORDS,
    })
  })

  test("scores are erased when that is asked for", async () => {
    const board = boardWith("esp32", played)
    await flash(board, "esp32", image, { store: emptyStore(CHIPS.esp32) })
    expect(difference(board, boardWith("esp32", image))).toBeUndefined()
  })

  test("an update's image, with no runtime in it, writes only the game", async () => {
    const board = boardWith("esp32", played)
    const update = { address: GAME, bytes: image.bytes.subarray(GAME - image.address) }
    await flash(board, "esp32", update)
    expect(difference(board, boardWith("esp32", played, update))).toBeUndefined()
  })
})

describe("a failure", () => {
  const images = { esp32: freshImage("esp32"), esp32s3: freshImage("esp32s3") }
  const fuse = (address, value) => (board) => board.registers.set(address, value)
  const garbled = (change) => (board) =>
    (board.garble = (packet) => (packet.length === 4096 ? change(packet) : packet))

  test.each([
    ["esp32s3", "esp32", /chip is an ESP32-S3, .* has an ESP32\./],
    ["esp32", "esp32s3", /chip is an ESP32, .* has an ESP32-S3\./],
    ["esp32c3", "esp32", /chip is an ESP32-C3/],
    ["esp8266", "esp32", /chip is an ESP8266/],
    ["future", "esp32", /chip is of an unknown kind/],
  ])("names the chip when an %s is taken for an %s, and lets it run on", async (kind, id, message) => {
    const board = new EspBoard(kind)
    await expect(flash(board, id, images[id])).rejects.toThrow(message)
    expect(board.commands).not.toContain(Command.MemBegin)
    expect([board.running, board.port.isOpen()]).toEqual(["program", false])
  })

  test.each([
    ["noAnswer", "a board that cannot be reset", "esp32", (board) => (board.hasResetCircuit = false)],
    ["noAnswerFromS3", "a board that cannot be reset", "esp32s3", (board) => (board.hasResetCircuit = false)],
    ["locked", "flash encryption", "esp32", fuse(0x3ff5a000, 7 << 20)],
    ["locked", "secure boot", "esp32", fuse(0x3ff5a018, 1 << 4)],
    ["locked", "flash encryption", "esp32s3", (board) => (board.security.cryptCount = 1)],
    ["locked", "secure boot", "esp32s3", (board) => (board.security.flags = 1)],
    ["smallFlash", "1 MB of flash", "esp32", (board) => (board.flash = Buffer.alloc(1 << 20))],
    ["smallFlash", "1 MB of flash", "esp32s3", (board) => (board.flash = Buffer.alloc(1 << 20))],
    ["badLink", "a changed byte in a read", "esp32", garbled((packet) => Buffer.from(packet).fill(1, 9, 10))],
    ["badLink", "a lost byte in a read", "esp32", garbled((packet) => packet.subarray(1))],
  ])("is %s for %s (%s), within 15 seconds and with nothing written", async (reason, _, id, spoil) => {
    const board = new EspBoard(id)
    spoil(board)
    let firstCall
    board.opened = () => (firstCall ??= Date.now())
    await expect(flash(board, id, images[id])).rejects.toMatchObject({ reason })
    expect([board.operations, board.port.isOpen(), Date.now() - firstCall < 15_000]).toEqual([
      [],
      false,
      true,
    ])
  })

  test("is busy for a port that another program has", async () => {
    const board = new EspBoard("esp32")
    const port = Object.assign(board.plugInto(standInPort(board)), { isBusy: true })
    await expect(connected(board, "esp32", readContents, port)).rejects.toMatchObject({ reason: "busy" })
  })

  test("is badLink for a write that the operating system refuses, and the port is still freed", async () => {
    const board = new EspBoard("esp32")
    board.cutsAtCommand = (command) => {
      if (command === Command.ReadFlash) throw new DOMException("A system error occurred.", "UnknownError")
    }
    await expect(flash(board, "esp32", images.esp32)).rejects.toMatchObject({ reason: "badLink" })
    expect(board.port.isOpen()).toBe(false)
  })

  test("is badWrite for a byte of flash that stays erased, and the store is then left alone", async () => {
    const board = Object.assign(new EspBoard("esp32"), { stuckAddress: GAME })
    await expect(flash(board, "esp32", images.esp32)).rejects.toMatchObject({ reason: "badWrite" })
    expect(storeOf(board).every((byte) => byte === 0xff)).toBe(true)
  })

  test("is not a page that was held up for a second while it waited for each answer", async () => {
    const board = new EspBoard("esp32s3")
    const port = standInPort(board)
    const deliver = (bytes) => {
      setTimeout(() => vi.setSystemTime(Date.now() + 1000), 1)
      setTimeout(() => port.deliver(bytes), 6)
    }
    board.plugInto({ deliver })
    expect(isEmpty(await connected(board, "esp32s3", readContents, port))).toBe(true)
  })

  test("is not a board that was put in its loader by hand, and is still running the stub at the second try", async () => {
    const board = Object.assign(new EspBoard("esp32"), { hasResetCircuit: false })
    const port = board.plugInto(standInPort(board))
    board.running = "rom"
    for (let attempt = 0; attempt < 2; attempt++)
      expect(isEmpty(await connected(board, "esp32", readContents, port))).toBe(true)
  })
})
