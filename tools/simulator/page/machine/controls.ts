/** Keyboard, gamepad and touch, as the machine's six contacts. */
import { signal } from "@preact/signals"
import { BOTH_BUTTONS, Switch } from "../../../../src/input/switches"

const KEYS: Record<string, Switch> = {
  ArrowUp: Switch.Up,
  ArrowLeft: Switch.Left,
  ArrowDown: Switch.Down,
  ArrowRight: Switch.Right,
  KeyW: Switch.Up,
  KeyA: Switch.Left,
  KeyS: Switch.Down,
  KeyD: Switch.Right,
  Enter: Switch.Start,
  NumpadEnter: Switch.Start,
  Space: Switch.Start,
  Digit1: Switch.Start,
  KeyC: Switch.Coin,
  Digit5: Switch.Coin,
}

/** By the standard gamepad's button numbers. */
const PAD_BUTTONS: Record<number, Switch> = {
  0: Switch.Start,
  9: Switch.Start,
  1: Switch.Coin,
  8: Switch.Coin,
  12: Switch.Up,
  13: Switch.Down,
  14: Switch.Left,
  15: Switch.Right,
}
const PAD_THROW = 0.5
const TOUCH_THROW_PIXELS = 10
/** These take every key while they have the focus, however they came by it. */
const TYPED_IN =
  "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color]), [contenteditable], [role=application]"

/** What the machine saw in its last frame, as a set of Switch bits. */
export const closedContacts = signal(0)

/** The contacts that each key or pointer is holding. */
const down = new Map<string | number, number>()
/** A tap that ends between two frames still counts for one. */
let tapped = 0

/** Buttons pressed while the power is off stay down until the machine has seen them. */
let latches = false
let latched = 0
/** Someone who has tabbed to one of the page's own controls is working that. Otherwise the keys are the game's. */
let hasTabbed = false

export function latchButtons(on: boolean): void {
  latches = on
}

function press(source: string | number, contacts: number): void {
  if (latches && !down.has(source)) latched ^= contacts & BOTH_BUTTONS
  down.set(source, contacts)
  tapped |= contacts
}

function tilt(across: number, downwards: number, threshold: number): number {
  const sideways = across < -threshold ? Switch.Left : across > threshold ? Switch.Right : 0
  return sideways | (downwards < -threshold ? Switch.Up : downwards > threshold ? Switch.Down : 0)
}

type PointerHandlers = Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void>

function pointerHandlers(contactsAt: (event: PointerEvent) => number): PointerHandlers {
  const release = (event: PointerEvent): void => void down.delete(event.pointerId)
  return {
    onPointerDown(event) {
      event.preventDefault()
      // Whoever presses START has finished typing, and wants the keys for the game.
      ;(document.activeElement as HTMLElement).blur()
      ;(event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)
      press(event.pointerId, contactsAt(event))
    },
    onPointerMove: (event) => down.has(event.pointerId) && press(event.pointerId, contactsAt(event)),
    onPointerUp: release,
    onPointerCancel: release,
  }
}

export function buttonHandlers(contact: Switch): PointerHandlers {
  return pointerHandlers(() => contact)
}

export const stickHandlers = pointerHandlers(({ currentTarget, clientX, clientY }) => {
  const { x, y, width, height } = (currentTarget as HTMLElement).getBoundingClientRect()
  const [across, downwards] = [clientX - x - width / 2, clientY - y - height / 2]
  return Math.abs(across) > Math.abs(downwards)
    ? tilt(across, 0, TOUCH_THROW_PIXELS)
    : tilt(0, downwards, TOUCH_THROW_PIXELS)
})

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches(TYPED_IN)
}

/** The switch that a key works, unless a slider, or a control that has been tabbed to, needs the key itself. */
function switchOf({ code }: KeyboardEvent, focused: HTMLElement): Switch | undefined {
  const activates = ["Enter", "NumpadEnter", "Space"].includes(code)
  if (code.startsWith("Arrow") && focused.matches("input[type=range]")) return undefined
  if (!hasTabbed || focused.matches("body")) return KEYS[code]
  if (focused.matches(".arcade")) return activates && focused.id === "coin" ? Switch.Coin : KEYS[code]
  return activates || code.startsWith("Arrow") || focused.matches("select") ? undefined : KEYS[code]
}

/** `onOtherUse` is told of any use of the page that works none of the machine's switches. */
export function connectControls(onOtherUse: () => void): void {
  for (const kind of ["pointerdown", "input", "wheel"]) addEventListener(kind, onOtherUse, { passive: true })
  addEventListener("keydown", (event) => {
    if (event.code === "Tab" || event.code === "Escape") hasTabbed = event.code === "Tab"
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const focused = document.activeElement as HTMLElement
    // An editor may have used Escape to close a list of its own.
    if (event.code === "Escape" && !event.defaultPrevented) focused.blur()
    if (isTyping(event)) return onOtherUse()
    const contact = switchOf(event, focused)
    if (!hasTabbed && focused.matches("select")) event.preventDefault()
    if (!hasTabbed && contact) focused.blur()
    if (!contact) return onOtherUse()
    event.preventDefault()
    press(event.code, contact)
  })
  addEventListener("keyup", (event) => down.delete(event.code))
  addEventListener("pointerdown", () => (hasTabbed = false))
  addEventListener("blur", () => down.clear())
}

/** Once a frame. */
export function takeContacts(): number {
  let contacts = tapped | latched
  tapped = 0
  if (!latches) latched = 0
  for (const held of down.values()) contacts |= held
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad) continue
    contacts |= tilt(pad.axes[0], pad.axes[1], PAD_THROW)
    pad.buttons.forEach((button, index) => (contacts |= button.pressed ? (PAD_BUTTONS[index] ?? 0) : 0))
  }
  return (closedContacts.value = contacts)
}
