/** The running machine, as the page's components see it. */
import { ReadonlySignal, computed, signal, useComputed } from "@preact/signals"
import { Notice } from "../ui/notice"
import { rememberedSwitch } from "./browser-store"
import { PageSimulator } from "./open-firmware"

/** This is undefined until `isStarted` is true. */
export let simulator: PageSimulator
export const isStarted = signal(false)
/** The names of the site's boards. */
export const boards = signal<string[]>([])

/** Counts the pictures that the page has drawn. */
export const drawCount = signal(0)
export const framesPerSecond = signal(0)
export const machineNotice = new Notice()

export const soundIsOn = rememberedSwitch("sound", true)
export const showsBoardMarks = rememberedSwitch("board-marks", false)
export const outlinesWindows = rememberedSwitch("dirty", false)
export const botPlays = signal(true)
/** How many frames of a replay pass in a frame's time. */
export const replaySpeed = signal(1)
export const isScrubbing = signal(false)

export function setSimulator(started: PageSimulator): void {
  simulator = started
  isStarted.value = true
}

function readAfresh<Value>(read: () => Value): Value | undefined {
  return drawCount.value && isStarted.value ? read() : undefined
}

/** A signal of something in the simulator, which is read again for each picture. */
export function live<Value>(read: () => Value): ReadonlySignal<Value | undefined> {
  return computed(() => readAfresh(read))
}

/** Gives a component a value from the machine. The component is drawn again only when the value changes. */
export function useLive<Value>(read: () => Value): Value | undefined {
  return useComputed(() => readAfresh(read)).value
}
