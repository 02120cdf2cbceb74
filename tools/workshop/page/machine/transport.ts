/** Pausing, stepping and seeking, for the buttons and the keys alike. */
import { signal } from "@preact/signals"
import { isTyping } from "./controls"
import { command } from "./remote"
import { areControlsInView } from "./state"

/** Where the replay is being wound to, until it is there. */
export const soughtStep = signal<number>()

/** Dragging the timeline asks for more steps than the worker can reach, so those that are passed meanwhile are skipped. */
export async function seek(step: number): Promise<void> {
  const isSeeking = soughtStep.value !== undefined
  soughtStep.value = step
  if (isSeeking) return
  for (let reached; reached !== soughtStep.value;) {
    reached = soughtStep.value
    await command({ kind: "seek", step: reached })
  }
  soughtStep.value = undefined
}

/** A phone hides the stick to make room, and a tab that is out of sight has no controls at all. */
export function pauseWhenControlsLeave(): void {
  const pause = (): Promise<void> => command({ kind: "pausePlayer" })
  const watcher = new IntersectionObserver((seen) => {
    areControlsInView.value = seen.at(-1)!.isIntersecting
    if (seen.some((stick) => !stick.isIntersecting)) void pause()
  })
  watcher.observe(document.getElementById("stick")!)
  document.addEventListener("visibilitychange", () => document.hidden && pause())
}

export function connectShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return
    if (event.code === "KeyP" && !event.repeat) void command({ kind: "togglePause" })
    if (event.code === "Period") void command({ kind: "step" })
    if (event.code === "Comma") void command({ kind: "stepBack" })
  })
}
