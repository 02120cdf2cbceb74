/**
 * The four-wire SPI bus to the panel. Waiting for the next frame is here too, because a board waits by using
 * the bus.
 */
import * as ds from "@devicescript/core"
import { Image, SpiImageFlags } from "@devicescript/graphics"
import { spi } from "@devicescript/spi"
import { HAS_CS, PIN_CS, PIN_DC, PIN_MOSI, PIN_RESET, PIN_SCK, SPI_HZ, SPI_MODE } from "../generated/board"
import { scratch, SCRATCH_BYTES } from "./heap"
import { feedLog, nextLineAt } from "./keep-awake"
import { sendBytes, sendFirstBytes, simulated, tellHost } from "./link"
import { IMAGE_PALETTE, IMAGE_PIXELS, IMAGE_SIZE, PANEL_COMMAND, PANEL_DATA } from "./link-protocol"
import { HIGH, LOW, Output, output } from "./pins"

interface Natives {
  spiXfer: (bytes: Buffer) => Promise<void>
  spiSendImage: (image: Image, palette: Buffer, flags: number) => Promise<void>
}

let hostTopic = PANEL_DATA

function setHostTopic(level: ds.GPIOMode): void {
  hostTopic = level === LOW ? PANEL_COMMAND : PANEL_DATA
}

async function sendToHost(bytes: Buffer): Promise<void> {
  sendBytes(hostTopic, bytes)
}

async function sendImageToHost(image: Image, palette: Buffer): Promise<void> {
  sendBytes(IMAGE_PALETTE, palette)
  tellHost(IMAGE_SIZE, { width: image.width, height: image.height })
  sendFirstBytes(IMAGE_PIXELS, scratch, (image.width * ((image.height + 7) & ~7)) >> 1)
}

// The library's wrappers double the cost of a transfer, so a board calls the native functions directly.
export const send: Natives["spiXfer"] = simulated ? sendToHost : (ds as typeof ds & Natives).spiXfer
export const sendImage: Natives["spiSendImage"] = simulated
  ? sendImageToHost
  : (ds as typeof ds & Natives).spiSendImage
export const RGB565_BY_ROW = SpiImageFlags.MODE_565 | SpiImageFlags.BY_ROW

/** Sets the panel's D/C line: LOW for a command, and HIGH for its data. */
export const setDataLine: Output = simulated ? setHostTopic : output(PIN_DC, LOW)
const setChipSelect = output(PIN_CS, HIGH)
/**
 * LOW holds the panel in reset. We drive this ourselves because the library's driver would cost a kilobyte of
 * flash.
 */
export const setResetLine = output(PIN_RESET, HIGH)

if (!simulated) spi.configure({ sck: ds.gpio(PIN_SCK), mosi: ds.gpio(PIN_MOSI), mode: SPI_MODE, hz: SPI_HZ })

/** @inline */
export function selectPanel(): void {
  if (HAS_CS) setChipSelect(LOW)
}

/**
 * A panel with no CS pin cannot be deselected. It is put in command mode instead, where it ignores zero
 * bytes.
 * @inline
 */
export function deselectPanel(): void {
  if (HAS_CS) setChipSelect(HIGH)
  else setDataLine(LOW)
}

/** The runtime's clock. It does not advance while script code runs, and catches up at each transfer. */
export const millis = ds.millis

export const ONE_BYTE = hex`00`

/**
 * Returns the true time since `start`, using a dummy transfer to update the clock. The panel must be
 * selected.
 */
export async function timeSince(start: number): Promise<number> {
  if (!simulated) {
    deselectPanel()
    await send(ONE_BYTE)
    selectPanel()
  }
  return millis() - start
}

/**
 * Makes a transfer of about 0.3 ms, which a deselected panel ignores. The bytes come from RAM, so they do not
 * evict code from the flash cache.
 * @inline
 */
export async function sendDummyBytes(): Promise<void> {
  if (!HAS_CS) scratch.fillAt(0, SCRATCH_BYTES, 0)
  await send(scratch)
}

export let millisecondsWaited = 0

/**
 * Waits until the clock reaches `time`. The panel must be deselected.
 *
 * On an RP2040 a loop that is paced by sleep() hangs within seconds, because the runtime can lose its timer.
 * So a board waits by making dummy transfers, whose interrupts always wake the processor.
 */
export async function waitUntil(time: number): Promise<void> {
  if (!simulated) {
    if (time > nextLineAt) feedLog(time)
    await send(ONE_BYTE)
  }
  const from = millis()
  if (simulated) while (millis() < time) await ds.sleep(Math.ceil(time - millis()))
  else while (millis() < time) await sendDummyBytes()
  millisecondsWaited = millis() - from + millisecondsWaited
}
