/**
 * Starts the panel. That involves waits of many frames, so it is done one stage at a time while the machine
 * keeps running. The stages count down to On.
 */
import { setLit } from "../../platform/backlight"
import { millis, setResetLine } from "../../platform/bus"
import { HIGH, LOW } from "../../platform/pins"
import { forgetDamage } from "../drawing/damage"
import { configurePanel, DISPON, sendCommand, SLPOUT, SWRESET } from "./commands"
import { isRepainting, repaintPanel } from "../drawing/repaint"

export enum Stage {
  On,
  /** From this stage on the panel accepts pixels. It is lit once it has a whole picture. */
  Painting,
  Configuring,
  Waking,
  Releasing,
  Resetting,
}

/**
 * Both controllers need 120 ms after a reset. After SLPOUT they need 5 ms before a command, and 120 ms before
 * the picture is steady.
 */
const AFTER_RESET = 125
const AFTER_WAKING = 6
const BEFORE_LIGHTING = 110

export let stage = Stage.Resetting
let notBefore = 0

/** Turns the backlight off, and starts the panel again from a reset. */
export function resetPanel(): void {
  stage = Stage.Resetting
}

/**
 * Sends every setting and pixel again, with no visible effect. That recovers a panel that a glitch has
 * blanked or inverted.
 */
export function refreshPanel(): void {
  if (stage < Stage.Waking) stage = Stage.Waking
}

export async function advancePanel(): Promise<void> {
  if (millis() < notBefore) return
  if (stage === Stage.Resetting) {
    setLit(false)
    // The software reset is for a panel whose reset pin is not wired.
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
