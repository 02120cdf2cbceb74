/** Turns the panel's backlight on and off, and dims it on boards that can. */
import * as ds from "@devicescript/core"
import { startLightBulb } from "@devicescript/servers"
import { BACKLIGHT_ON_LOW, DIMS, PIN_BACKLIGHT } from "../generated/board"
import { backgroundTaskStarted } from "./background-tasks"
import { simulated, tellHost } from "./link"
import { BACKLIGHT } from "./link-protocol"
import { HIGH, LOW, NO_PIN, output } from "./pins"
import { sendOnly } from "./roles"

const DIM_PERCENT = 10
const LIT = BACKLIGHT_ON_LOW ? LOW : HIGH
const DARK = BACKLIGHT_ON_LOW ? HIGH : LOW

// Dimming needs PWM, which only a runtime service provides. Each service slows every SPI transfer a little,
// so this one is started only on boards that dim.
let bulb: ds.LightBulb = null
if (DIMS && !simulated)
  bulb = sendOnly(
    startLightBulb({ pin: ds.gpio(PIN_BACKLIGHT), dimmable: true, activeLow: BACKLIGHT_ON_LOW }),
  )
const setPin = output(DIMS ? NO_PIN : PIN_BACKLIGHT, DARK)

let lit = false
let dimmed = false
let percent = 0
let wantedPercent = 0

async function sendBrightness(): Promise<void> {
  await bulb.intensity.write(percent / 100)
}

/** Sends the wanted brightness. Call it after the frame is drawn, if isBacklightStale(). */
export function updateBacklight(): void {
  percent = wantedPercent
  if (simulated) tellHost(BACKLIGHT, { percent })
  else if (!DIMS) setPin(lit ? LIT : DARK)
  else {
    sendBrightness.start()
    backgroundTaskStarted()
  }
}

/** @inline */
export function isBacklightStale(): boolean {
  return percent !== wantedPercent
}

export function setLit(on: boolean): void {
  lit = on
  setDimmed(dimmed)
}

export function setDimmed(on: boolean): void {
  dimmed = on
  wantedPercent = !lit ? 0 : dimmed ? DIM_PERCENT : 100
}
