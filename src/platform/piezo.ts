/** Plays tones on the piezo, or sends them to the simulator. */
import * as ds from "@devicescript/core"
import { startBuzzer } from "@devicescript/servers"
import { HAS_PIEZO, PIN_PIEZO } from "../generated/board"
import { backgroundTaskStarted } from "./background-tasks"
import { simulated, tellHost } from "./link"
import { TONE } from "./link-protocol"
import { sendOnly } from "./roles"

let buzzer: ds.Buzzer = null
if (HAS_PIEZO && !simulated) buzzer = sendOnly(startBuzzer({ pin: ds.gpio(PIN_PIEZO) }))

/** The service is on this chip, so once it is bound it stays bound, and we can stop asking. */
let isBound = false

async function sendTone(period: number, duty: number, milliseconds: number): Promise<void> {
  await buzzer.playTone(period, duty, milliseconds)
}

/** Starts a tone, replacing any that is playing. The period and the duty are in microseconds. @inline */
export function playTone(period: number, duty: number, milliseconds: number): void {
  if (simulated) tellHost(TONE, { period, duty, milliseconds })
  else if (HAS_PIEZO && (isBound || (isBound = buzzer.isBound))) {
    sendTone.start(period, duty, milliseconds)
    backgroundTaskStarted()
  }
}
