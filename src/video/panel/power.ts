/** Bringing the panel up takes waits of many frames, so it goes a stage at a time while the game runs on. */
import { setLit } from "../../platform/backlight"
import { millis, setResetLine } from "../../platform/bus"
import { HIGH, LOW } from "../../platform/pins"
import { forgetDamage } from "../drawing/damage"
import { configurePanel, DISPON, sendCommand, SLPOUT, SWRESET } from "./commands"
import { isRepainting, repaintPanel } from "../drawing/repaint"

export enum Stage {
  On,
  /** It takes pixels from here on, and is lit once it has them all. */
  Painting,
  Configuring,
  Waking,
  Releasing,
  Resetting,
}

/** Both controllers need 120 ms after a reset, 5 ms after SLPOUT for commands, and 120 ms for a steady picture. */
const AFTER_RESET = 125
const AFTER_WAKING = 6
const BEFORE_LIGHTING = 110

export let stage = Stage.Resetting
let notBefore = 0

/** Starts again from a reset, in the dark. */
export function resetPanel(): void {
  stage = Stage.Resetting
}

/** Sends every setting and pixel again, unseen, which heals a panel that a glitch has blanked or inverted. */
export function refreshPanel(): void {
  if (stage < Stage.Waking) stage = Stage.Waking
}

export async function advancePanel(): Promise<void> {
  if (millis() < notBefore) return
  if (stage === Stage.Resetting) {
    setLit(false)
    // The command is for a panel with no reset wire.
    await sendCommand(SWRESET)
    setResetLine(LOW)
  } else if (stage === Stage.Releasing) {
    setResetLine(HIGH)
    notBefore = millis() + AFTER_RESET
  } else if (stage === Stage.Waking) {
    await sendCommand(SLPOUT)
    notBefore = millis() + AFTER_WAKING
  } else if (stage === Stage.Configuring) {
    await configurePanel()
    forgetDamage()
    repaintPanel()
    notBefore = millis() + BEFORE_LIGHTING
  } else {
    if (isRepainting()) return
    await sendCommand(DISPON)
    setLit(true)
  }
  stage--
}
