/** The commands that the ST7789 and ILI9341 controllers share. Their names come from the datasheets. */
import { IS_SIDEWAYS, PANEL_SETUP, SQUARE } from "../../generated/board"
import { send, setDataLine } from "../../platform/bus"
import { scratch, SCRATCH_BYTES } from "../../platform/heap"
import { HIGH, LOW } from "../../platform/pins"
import { Setting } from "../../storage/setting"
import { settings } from "../../storage/settings"
import { PANEL_HEIGHT, PANEL_LEFT, PANEL_TOP, PANEL_WIDTH } from "../layout"

export const SWRESET = hex`01`
export const SLPOUT = hex`11`
export const DISPON = hex`29`
const NORON = hex`13`
const INVOFF = hex`20`
const INVON = hex`21`
const MADCTL = hex`36`
const COLMOD = hex`3a`
const SIXTEEN_BITS = hex`55`
/** These three open every window, so they are copied to the heap, from which they are quicker to send. */
const CASET = Buffer.from(hex`2a`)
const RASET = Buffer.from(hex`2b`)
const RAMWR = Buffer.from(hex`2c`)

const MY = 0x80
const MX = 0x40
const MV = 0x20
const BGR = 0x08
/**
 * Indexed by the rotation setting: 0, 180, 90 and 270 degrees. A tall panel that is mounted sideways uses
 * only the last two.
 */
const ROTATIONS = [0, MX | MY, MX | MV, MY | MV]
const MEMORY_ROWS = 320
/** The unused width on each side of the picture, when a tall panel is mounted sideways. */
const BORDER = (MEMORY_ROWS - PANEL_WIDTH) / 2

/** These offsets convert the engine's pixels to the controller's addresses. */
let columnShift = 0
let rowShift = 0

const columnRange = Buffer.alloc(4)
const rowRange = Buffer.alloc(4)

export async function sendCommand(command: Buffer, data?: Buffer): Promise<void> {
  await beginCommand(command)
  if (data) await send(data)
}

function partOfSetup(from: number, length: number): Buffer {
  const part = Buffer.alloc(length)
  part.blitAt(0, PANEL_SETUP, from, length)
  return part
}

export async function configurePanel(): Promise<void> {
  // An ILI9341's columns run in the opposite direction to an ST7789's.
  let access = ROTATIONS[settings[Setting.Rotation] + (IS_SIDEWAYS ? 2 : 0)]
  if (settings[Setting.PanelController] !== settings[Setting.Mirror]) access ^= MX
  if (settings[Setting.ColourOrder]) access |= BGR

  // A square panel shows only the first 240 of the controller's 320 rows, and MY moves those to the far end.
  const unseen = IS_SIDEWAYS ? BORDER : access & MY ? MEMORY_ROWS - PANEL_HEIGHT : 0
  columnShift = (access & MV ? unseen : 0) - PANEL_LEFT
  rowShift = (access & MV ? 0 : unseen) - PANEL_TOP
  // Every window extends to the last row, and we simply stop sending early. So only a window's top ever has
  // to change.
  const lastRow = PANEL_TOP + PANEL_HEIGHT - 1 + rowShift
  rowRange[2] = lastRow >> 8
  rowRange[3] = lastRow
  columnRange[0] = columnRange[2] = 0

  // Each entry is its length, a command, and the command's data.
  for (let at = 0; at < PANEL_SETUP.length; at = at + PANEL_SETUP[at] + 1)
    await sendCommand(
      partOfSetup(at + 1, 1),
      PANEL_SETUP[at] > 1 ? partOfSetup(at + 2, PANEL_SETUP[at] - 1) : undefined,
    )
  await sendCommand(COLMOD, SIXTEEN_BITS)
  await sendCommand(MADCTL, Buffer.from([access]))
  await sendCommand(settings[Setting.Inversion] ? INVON : INVOFF)
  await sendCommand(NORON)
  if (IS_SIDEWAYS) await clearBorders()
}

async function clearBorders(): Promise<void> {
  scratch.fillAt(0, SCRATCH_BYTES, 0)
  for (let left = PANEL_LEFT - BORDER; left <= PANEL_LEFT + PANEL_WIDTH; left += BORDER + PANEL_WIDTH) {
    await openWindow(left, PANEL_TOP, BORDER)
    for (let bytes = 0; bytes < 2 * BORDER * PANEL_HEIGHT; bytes += SCRATCH_BYTES) await send(scratch)
  }
}

/** @inline */
async function beginCommand(command: Buffer): Promise<void> {
  setDataLine(LOW)
  await send(command)
  setDataLine(HIGH)
}

/** Opens a window on the panel. The pixels that are sent next fill it, row by row. @inline */
export async function openWindow(left: number, top: number, width: number): Promise<void> {
  const first = left + columnShift
  const row = top + rowShift
  setColumns(first, width)
  rowRange[0] = row >> 8
  rowRange[1] = row
  await beginCommand(RASET)
  await send(rowRange)
  await sendColumns()
}

/** Opens a window that has the same top as the last one. @inline */
export async function openWindowBeside(left: number, width: number): Promise<void> {
  setColumns(left + columnShift, width)
  await sendColumns()
}

/** @inline */
function setColumns(first: number, width: number): void {
  const last = first + (width - 1)
  columnRange[3] = last
  columnRange[1] = first
  if (SQUARE && columnShift > 0) {
    columnRange[0] = first >> 8
    columnRange[2] = last >> 8
  }
}

/** @inline */
async function sendColumns(): Promise<void> {
  await beginCommand(CASET)
  await send(columnRange)
  await beginCommand(RAMWR)
}
