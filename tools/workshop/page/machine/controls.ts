/** Keyboard, gamepad and touch, as the machine's contacts. The worker joins the two sticks outside versus. */
import { computed, signal } from "@preact/signals"
import { BOTH_BUTTONS, SECOND_STICK_SHIFT, STICK_SWITCHES, Switch } from "../../../../src/input/switches"
import { ScreenId } from "../../../../src/screens/screen"
import type { Command } from "../../worker/protocol"
import { PadReader, tilt } from "./gamepad"
import { isFullScreen, report } from "./state"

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
  Digit2: Switch.Start,
  KeyC: Switch.Coin,
  Digit5: Switch.Coin,
  Digit6: Switch.Coin,
}

/** An arcade encoder's first two buttons. They are the game's only in full screen, since the page's shortcuts need them. */
const FULL_SCREEN_KEYS: Record<string, Switch> = { ...KEYS, ControlLeft: Switch.Start, AltLeft: Switch.Coin }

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
/** For each gamepad that is plugged in, by its index. */
const padReaders = new Map<number, PadReader>()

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

function isInField({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches(TYPED_IN)
}

/** While the machine asks for initials, returns the key's letter, or "" for Backspace. An accent is left off. */
function initialOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (report.value.shown?.screen !== ScreenId.NameEntry || ctrlKey || metaKey || altKey) return undefined
  return key === "Backspace" ? "" : /^([A-Z])\p{M}*$/u.exec(key.normalize("NFD").toUpperCase())?.[1]
}

/** Whether the key is text, for a field or for the initials, and so no shortcut. */
export function isTyping(event: KeyboardEvent): boolean {
  return isInField(event) || initialOf(event) !== undefined
}

/** The switch that a key works, unless a slider, or a control that has been tabbed to, needs the key itself. */
function switchOf({ code }: KeyboardEvent, focused: HTMLElement): Switch | undefined {
  if (isFullScreen.value) return FULL_SCREEN_KEYS[code]
  const activates = ["Enter", "NumpadEnter", "Space"].includes(code)
  if (code.startsWith("Arrow") && focused.matches("input[type=range]")) return undefined
  if (!hasTabbed || focused.matches("body")) return KEYS[code]
  if (focused.matches(".arcade")) return activates && focused.id === "coin" ? Switch.Coin : KEYS[code]
  return activates || code.startsWith("Arrow") || focused.matches("select") ? undefined : KEYS[code]
}

/** `send` gets typed initials, and is told of any other use of the page that works none of the machine's switches. */
export function connectControls(send: (command: Command) => unknown): void {
  const onOtherUse = (): void => void send({ kind: "activity" })
  for (const kind of ["pointerdown", "input", "wheel"]) addEventListener(kind, onOtherUse, { passive: true })
  addEventListener("keydown", (event) => {
    if (event.code === "Tab" || event.code === "Escape") hasTabbed = event.code === "Tab"
    // The rest of the page is out of sight, so it must not get the focus.
    if (event.code === "Tab" && isFullScreen.value) event.preventDefault()
    if (event.metaKey || ((event.ctrlKey || event.altKey) && !isFullScreen.value)) return
    const focused = document.activeElement as HTMLElement
    // An editor may have used Escape to close a list of its own.
    if (event.code === "Escape" && !event.defaultPrevented) focused.blur()
    if (isInField(event)) return onOtherUse()
    const letter = initialOf(event)
    if (letter !== undefined) {
      event.preventDefault()
      // A key that was still steering when the game ended is not an initial.
      if (!event.repeat) send({ kind: "type", letter })
      return
    }
    const contact = switchOf(event, focused)
    if (!hasTabbed && focused.matches("select")) event.preventDefault()
    if (!hasTabbed && contact) focused.blur()
    if (!contact) return onOtherUse()
    event.preventDefault()
    press(event.code, contact)
  })
  addEventListener("keyup", (event) => {
    // Letting go of Alt would open the browser's menu.
    if (event.code === "AltLeft" && isFullScreen.value) event.preventDefault()
    release(event.code)
  })
  addEventListener("gamepaddisconnected", ({ gamepad }) => padReaders.delete(gamepad.index))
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
    if (!padReaders.has(pad.index)) padReaders.set(pad.index, new PadReader())
    const own = padReaders.get(pad.index)!.contactsOf(pad)
    contacts |= place % 2 ? onSecondStick(own) : own
  }
  press("gamepads", contacts)
  setTimeout(readGamepads, pads.length ? PAD_MILLISECONDS : NO_PAD_MILLISECONDS)
}
