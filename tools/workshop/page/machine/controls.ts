/** Keyboard, gamepad and touch, as the machine's contacts. The worker joins the two sticks outside versus. */
import { computed, signal } from "@preact/signals"
import { BOTH_BUTTONS, SECOND_STICK_SHIFT, STICK_SWITCHES, Switch } from "../../../../src/input/switches"
import { report } from "./state"

function onSecondStick(contacts: number): number {
  return (contacts & BOTH_BUTTONS) | ((contacts & STICK_SWITCHES) << SECOND_STICK_SHIFT)
}

const KEYS: Record<string, Switch> = {
  ArrowUp: Switch.Up,
  ArrowLeft: Switch.Left,
  ArrowDown: Switch.Down,
  ArrowRight: Switch.Right,
  KeyW: onSecondStick(Switch.Up),
  KeyA: onSecondStick(Switch.Left),
  KeyS: onSecondStick(Switch.Down),
  KeyD: onSecondStick(Switch.Right),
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
/** A gamepad sends no events, and reading it only once a frame would delay it by up to a frame. */
const PAD_MILLISECONDS = 4
const NO_PAD_MILLISECONDS = 100
const TOUCH_THROW_PIXELS = 10
/** These take every key while they have the focus, however they came by it. */
const TYPED_IN =
  "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color]), [contenteditable], [role=application]"

/** As a set of Switch bits. */
export const closedContacts = signal(0)

/** The contacts that each key, pointer or gamepad is holding. */
const down = new Map<string | number, number>()
/** Buttons pressed while the power is off stay down until it comes on. */
let latched = 0
/** Someone who has tabbed to one of the page's own controls is working that. Otherwise the keys are the game's. */
let hasTabbed = false

function update(): void {
  closedContacts.value = [...down.values()].reduce((all, held) => all | held, latched)
}

function press(source: string | number, contacts: number): void {
  if (!report.value.shown) latched ^= contacts & ~(down.get(source) ?? 0) & BOTH_BUTTONS
  down.set(source, contacts)
  update()
}

function release(...sources: (string | number)[]): void {
  for (const source of sources) down.delete(source)
  update()
}

export function takeLatched(): number {
  const held = latched
  latched = 0
  update()
  return held
}

function tilt(across: number, downwards: number, threshold: number): number {
  const sideways = across < -threshold ? Switch.Left : across > threshold ? Switch.Right : 0
  return sideways | (downwards < -threshold ? Switch.Up : downwards > threshold ? Switch.Down : 0)
}

type PointerHandlers = Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void>

function pointerHandlers(contactsAt: (event: PointerEvent) => number): PointerHandlers {
  return {
    onPointerDown(event) {
      event.preventDefault()
      // Whoever presses START has finished typing, and wants the keys for the game.
      ;(document.activeElement as HTMLElement).blur()
      ;(event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)
      press(event.pointerId, contactsAt(event))
    },
    onPointerMove: (event) => down.has(event.pointerId) && press(event.pointerId, contactsAt(event)),
    onPointerUp: (event) => release(event.pointerId),
    onPointerCancel: (event) => release(event.pointerId),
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
  addEventListener("keyup", (event) => release(event.code))
  addEventListener("pointerdown", () => (hasTabbed = false))
  addEventListener("blur", () => release(...down.keys()))
  // Something other than the Power button, such as an edit, may switch the machine on.
  computed(() => !report.value.shown).subscribe(takeLatched)
  readGamepads()
}

function readGamepads(): void {
  const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null)
  let contacts = 0
  for (const [place, pad] of pads.entries()) {
    let own = tilt(pad.axes[0], pad.axes[1], PAD_THROW)
    pad.buttons.forEach((button, index) => (own |= button.pressed ? (PAD_BUTTONS[index] ?? 0) : 0))
    contacts |= place % 2 ? onSecondStick(own) : own
  }
  press("gamepads", contacts)
  setTimeout(readGamepads, pads.length ? PAD_MILLISECONDS : NO_PAD_MILLISECONDS)
}
