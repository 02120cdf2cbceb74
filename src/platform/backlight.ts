import * as ds from "@devicescript/core"
import { startLightBulb } from "@devicescript/servers"
import { DIMS, PIN_BACKLIGHT } from "../generated/board"
import { sendNumbers, simulated } from "./link"
import { BACKLIGHT_TOPIC } from "./link-protocol"
import { HIGH, LOW, NO_PIN, output } from "./pins"
import { sendOnly } from "./roles"

const DIM_PERCENT = 10

// Only a runtime service can drive a pin by PWM, and each service slows every transfer a little.
let bulb: ds.LightBulb = null
if (DIMS) if (!simulated) bulb = sendOnly(startLightBulb({ pin: ds.gpio(PIN_BACKLIGHT), dimmable: true }))
const setPin = output(DIMS ? NO_PIN : PIN_BACKLIGHT, LOW)

let lit = false
let dimmed = false
let percent = 0

async function sendBrightness(): Promise<void> {
  await bulb.intensity.write(percent / 100)
}

function applyBrightness(): void {
  const wanted = !lit ? 0 : dimmed ? DIM_PERCENT : 100
  if (wanted === percent) return
  percent = wanted
  if (simulated) sendNumbers(BACKLIGHT_TOPIC, [percent])
  else if (DIMS) sendBrightness.start()
  else setPin(lit ? HIGH : LOW)
}

export function setLit(on: boolean): void {
  lit = on
  applyBrightness()
}

export function setDimmed(on: boolean): void {
  dimmed = on
  applyBrightness()
}
