/** Gives the machine the whole screen, so that a tablet or a monitor can be a cabinet. */
import { signal } from "@preact/signals"
import { setInAddress } from "../ui/address"
import { closedContacts, isTyping } from "./controls"
import { FULL_SCREEN_IN_ADDRESS, isFullScreen } from "./state"

const POINTER_MILLISECONDS = 2500

/** What the player last used, if that needs controls on the screen. */
export const pointerInUse = signal<"touch" | "mouse" | undefined>(undefined)

export function setFullScreen(isOn: boolean): void {
  isFullScreen.value = isOn
  setInAddress(FULL_SCREEN_IN_ADDRESS, isOn ? "" : undefined)
  ;(document.activeElement as HTMLElement).blur()
  // An iPhone lets no page hide the browser's bars. The machine still fills all that the page has.
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {})
  else if (document.fullscreenElement) void document.exitFullscreen()
}

/** The browser ends the lock whenever the page is hidden, and may refuse one to save its battery. */
function keepAwakeWhileFull(): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined
  const update = (): void => {
    void lock?.then((held) => held?.release())
    const isWanted = isFullScreen.value && !document.hidden
    lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined
  }
  isFullScreen.subscribe(update)
  document.addEventListener("visibilitychange", update)
}

/** A touch brings the controls, and they stay until a key or a gamepad is used. A mouse brings them for a moment. */
function followPointer(): void {
  let hiding: ReturnType<typeof setTimeout> | undefined
  let isTouching = false
  const note = ({ pointerType, buttons }: PointerEvent): void => {
    isTouching = buttons > 0
    pointerInUse.value = pointerType === "mouse" ? "mouse" : "touch"
    clearTimeout(hiding)
    if (pointerType === "mouse")
      hiding = setTimeout(() => (pointerInUse.value = undefined), POINTER_MILLISECONDS)
  }
  for (const kind of ["pointerdown", "pointermove", "pointerup"] as const)
    addEventListener(kind, note, { capture: true })
  closedContacts.subscribe((contacts) => contacts && !isTouching && (pointerInUse.value = undefined))
}

export function followFullScreen(): void {
  keepAwakeWhileFull()
  followPointer()
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || setFullScreen(false))
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping(event)) return
    // F does not end it, because an arcade encoder sends that key when its second stick is pulled down.
    if (event.code === "KeyF" && !isFullScreen.value) setFullScreen(true)
    if (event.code === "Escape" && isFullScreen.value) setFullScreen(false)
  })
}
