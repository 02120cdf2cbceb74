/** A Wii Nunchuk or Classic controller. It needs pauses between commands, so it is greeted a step a frame. */
import { centreStick, stickContact } from "./analogue-stick"
import { exchangeWith } from "./i2c"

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

/** Enough for a controller that is there to answer, twice over. */
export const GREETING_FRAMES = 2 * Step.Ready

/** These two turn its scrambling off. */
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

/** It asks for the next report at once, which gives the controller the rest of the frame to prepare it. */
function read(into: Buffer): boolean {
  return exchangeWith(ADDRESS, null, into) && exchangeWith(ADDRESS, REPORT_REGISTER, null)
}

function greet(): boolean {
  if (step === Step.Pause) return true
  if (step <= Step.AskKind)
    return exchangeWith(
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
  // Some copies of the Classic have only a long form, with the buttons at its end.
  const isLong = !isNunchuk && longReport[6] && (longReport[4] & longReport[5]) !== 0xff
  report = isLong ? longReport : shortReport
  centreStick(longReport[0], 255 - longReport[1])
  return isAnswered
}

/** A pressed button is a 0. */
function contactsOfReport(): number {
  const first = ~report[report.length - 2]
  const last = ~report[report.length - 1]
  // Z is START and C is COIN.
  if (isNunchuk) return stickContact(report[0], 255 - report[1]) | ((last & 3) << 4)
  // A or + is START, and B or - is COIN.
  const buttons = ((last & 0x10) | (first & 0x04) ? START : 0) | ((last & 0x40) | (first & 0x10) ? COIN : 0)
  return (last & 3) | ((first & 0xc0) >> 4) | buttons
}

/** Once a frame. */
export function wiiContacts(): number {
  if (step < Step.Ready) step = greet() ? step + 1 : Step.Wake
  else {
    // One that has been plugged in again between two frames answers, but with all ones or all zeros.
    const isAnswered = read(report)
    const sum = report[0] + report[1] + report[2] + report[3] + report[4] + report[5]
    if (isAnswered && sum && sum < 6 * 0xff) {
      framesMissing = 0
      return contactsOfReport()
    }
    step = Step.Wake
  }
  if (framesMissing < GREETING_FRAMES) framesMissing++
  return 0
}
