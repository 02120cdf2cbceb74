import { expect, test, vi } from "vitest"

/** Returns the bytes of the transfer that lets the other fibers run, on a board with these constants. */
async function yieldingTransfer(board) {
  const sent = []
  vi.resetModules()
  vi.doMock("../../src/generated/board", () => ({
    PIN_CS: 1,
    PIN_DC: 2,
    PIN_MOSI: 3,
    PIN_RESET: 4,
    PIN_SCK: 5,
    SPI_HZ: 1,
    SPI_MODE: 0,
    HAS_SLOW_LOG: false,
    ...board,
  }))
  vi.doMock("../../src/platform/link", () => ({ simulated: false }))
  vi.doMock("../../src/platform/pins", () => ({ LOW: 0, HIGH: 1, output: () => () => {} }))
  vi.doMock("../../src/platform/heap", () => ({ SCRATCH_BYTES: 1920, scratch: Buffer.alloc(1920, 0x2a) }))
  vi.doMock("@devicescript/core", () => ({
    spiXfer: (bytes) => sent.push([...bytes]),
    spiSendImage() {},
    gpio() {},
    millis() {},
  }))
  vi.doMock("@devicescript/graphics", () => ({ SpiImageFlags: {} }))
  vi.doMock("@devicescript/spi", () => ({ spi: { configure() {} } }))
  const { backgroundTaskStarted, runBackgroundTasks } = await import("../../src/platform/background-tasks")
  await runBackgroundTasks()
  backgroundTaskStarted()
  await runBackgroundTasks()
  await runBackgroundTasks()
  expect(sent).toHaveLength(1)
  return sent[0]
}

test("an ESP32 waits on a transfer of over 0.3 ms at 40 MHz, so that its other fibers run before the next picture", async () => {
  const bytes = await yieldingTransfer({ IS_ESP32: true, HAS_CS: true })
  expect((bytes.length * 8) / 40e6).toBeGreaterThan(0.3e-3)
})

test("a panel with no CS receives only no-op commands while background tasks run", async () => {
  expect(new Set(await yieldingTransfer({ IS_ESP32: true, HAS_CS: false }))).toEqual(new Set([0]))
})

test("an RP2040 lets its background tasks run with a one-byte transfer", async () => {
  expect(await yieldingTransfer({ IS_ESP32: false, HAS_CS: true })).toEqual([0])
})
