/**
 * Reads a Wii Nunchuk or Classic controller. It needs pauses between commands, so the handshake takes one
 * step in each frame.
 */
import { calibrateStick, stickContact } from "./analogue-stick"
import { i2cTransfer } from "./i2c"

const ADDRESS = 0x52
const START = 16
const COIN = 32

enum Step {
  Wake,
  Unscramble,
  Pause,
  AskKind,
  ReadKind,
  FirstReport,
  Ready,
}

/** This is time enough for a connected controller to complete the handshake twice. */
export const HANDSHAKE_FRAMES = 2 * Step.Ready

/** These two commands turn off the controller's encryption. */
const WAKE = hex`f0 55`
const UNSCRAMBLE = hex`fb 00`
const KIND_REGISTER = hex`fa`
const REPORT_REGISTER = hex`00`

const shortReport = Buffer.alloc(6)
const longReport = Buffer.alloc(8)
let report = shortReport
let step = Step.Wake
let isNunchuk = false
export let framesMissing = 0

/**
 * Reads a report and requests the next one at once, which gives the controller the rest of the frame to
 * prepare it.
 */
function read(into: Buffer): boolean {
  return i2cTransfer(ADDRESS, null, into) && i2cTransfer(ADDRESS, REPORT_REGISTER, null)
}

function stepHandshake(): boolean {
  if (step === Step.Pause) return true
  if (step <= Step.AskKind)
    return i2cTransfer(
      ADDRESS,
      step === Step.Wake ? WAKE : step === Step.Unscramble ? UNSCRAMBLE : KIND_REGISTER,
      null,
    )
  if (step === Step.ReadKind) {
    const isAnswered = read(shortReport)
    isNunchuk = shortReport[5] === 0
    return isAnswered && shortReport[5] <= 1
  }
  const isAnswered = read(longReport)
  // Some clones of the Classic send only the long report, which has the buttons at its end.
  const isLong = !isNunchuk && longReport[6] && (longReport[4] & longReport[5]) !== 0xff
  report = isLong ? longReport : shortReport
  calibrateStick(longReport[0], 255 - longReport[1])
  return isAnswered
}

/** The controller reports a pressed button as a 0 bit. */
function contactsOfReport(): number {
  const first = ~report[report.length - 2]
  const last = ~report[report.length - 1]
  // Z is START and C is COIN.
  if (isNunchuk) return stickContact(report[0], 255 - report[1]) | ((last & 3) << 4)
  // A or + is START, and B or - is COIN.
  const buttons = ((last & 0x10) | (first & 0x04) ? START : 0) | ((last & 0x40) | (first & 0x10) ? COIN : 0)
  return (last & 3) | ((first & 0xc0) >> 4) | buttons
}

/** Returns the Switch bits that are closed. Call it once a frame. */
export function wiiContacts(): number {
  if (step < Step.Ready) step = stepHandshake() ? step + 1 : Step.Wake
  else {
    // A controller that was unplugged and plugged in again between two frames still answers, but with all
    // ones or all zeros.
    const isAnswered = read(report)
    const sum = report[0] + report[1] + report[2] + report[3] + report[4] + report[5]
    if (isAnswered && sum && sum < 6 * 0xff) {
      framesMissing = 0
      return contactsOfReport()
    }
    step = Step.Wake
  }
  if (framesMissing < HANDSHAKE_FRAMES) framesMissing++
  return 0
}
