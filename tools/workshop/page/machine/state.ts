/** The running machine, as the page's components see it. */
import { computed, signal, useComputed } from "@preact/signals"
import type { FirmwareFile } from "../../../site-format/firmware-file"
import type { Input, Report } from "../../worker/protocol"
import { Notice } from "../ui/notice"
import { remembered } from "../ui/remembered"

/** The worker sends a new one for each picture. */
export const report = signal<Report>({})
/** The build that the machine runs, or ran before it was switched off. */
export const firmware = signal<FirmwareFile>()
export const isStarted = computed(() => firmware.value !== undefined)
/** Whether the user's brain or bot is holding the game up. */
export const isWaitingForCode = signal(false)
/** The names of the site's boards. */
export const boards = signal<string[]>([])
export const machineNotice = new Notice()

export const FULL_SCREEN_IN_ADDRESS = "full-screen"
/** The address holds it, so that a cabinet can start this way with nobody there to press the button. */
export const isFullScreen = signal(new URLSearchParams(location.search).has(FULL_SCREEN_IN_ADDRESS))

/** A page cannot ask whether there is a keyboard, but a device with no mouse seldom has one. */
export const HAS_ONLY_TOUCH = matchMedia("(any-pointer: coarse) and (not (any-pointer: fine))").matches

/** A phone hides the stick and the buttons in some tabs, to make room. */
export const areControlsInView = signal(true)

export const soundIsOn = remembered("sound", true)
export const showsBoardMarks = remembered("board-marks", false)
export const outlinesWindows = remembered("dirty", false)
export const botPlays = signal(true)
export const replaySpeed = signal(1)
export const isScrubbing = signal(false)
export const thinking = signal<Input["thinking"]>()

/** Gives a component a value from the report. The component is drawn again only when the value changes. */
export function useLive<Value>(read: (report: Report) => Value): Value {
  return useComputed(() => read(report.value)).value
}
