/** The controls under the picture while a replay shows. */
import { FRAME_MILLISECONDS, ScreenId, SECONDS } from "../../../src/screens/screen"
import { ReplayDeck } from "../../machine/replay-deck"
import { action, button, element, setText } from "./dom"
import { PageStation } from "./cartridges"

const LEAD_UP = 3 * SECONDS
/** For this long after jumping to a catch, going back means the catch before it. */
const GRACE = SECONDS / 2

const slider = element<HTMLInputElement>("position")
let marked: ReplayDeck | undefined
let isDragging = false

export function clockOf(steps: number): string {
  const seconds = Math.floor((steps * FRAME_MILLISECONDS) / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
}

/** How many frames of the machine pass in a frame's time. */
export function speedOf(station: PageStation): number {
  return !station.isReplaying ? 1 : isDragging ? 0 : Number(element<HTMLSelectElement>("speed").value)
}

function leadUps({ highlights, machine }: ReplayDeck): { last?: number; next?: number } {
  const steps = highlights
    .filter(({ kind }) => kind === "catch")
    .map(({ step }) => Math.max(step - LEAD_UP, 0))
  return {
    last: steps.findLast((step) => step < machine.steps - GRACE),
    next: steps.find((step) => step > machine.steps),
  }
}

export function stepBack({ deck }: PageStation): void {
  deck!.seek(deck!.machine.steps - 1)
  deck!.machine.pause()
}

export function connectTimeline(station: PageStation): void {
  slider.oninput = action(() => station.deck!.seek(Number(slider.value)))
  slider.onpointerdown = () => (isDragging = true)
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (isDragging = false))
  button("step-back").onclick = action(() => stepBack(station))
  button("last-catch").onclick = action(() => station.deck!.seek(leadUps(station.deck!).last!))
  button("next-catch").onclick = action(() => station.deck!.seek(leadUps(station.deck!).next!))
  button("take-over").onclick = action(() => station.deck!.takeOver())
  button("close").onclick = action(() => {
    if (station.isReplaying || confirm("End this practice?")) station.closeReplay()
  })
}

function showHighlights(deck: ReplayDeck): void {
  marked = deck
  slider.max = String(deck.length)
  element("moments").replaceChildren(
    ...deck.highlights.map(({ step, kind, level }) => {
      const mark = Object.assign(document.createElement("i"), {
        className: kind,
        textContent: kind === "level" ? String(level) : "",
      })
      mark.style.left = `${(100 * step) / deck.length}%`
      return mark
    }),
  )
}

export function showTimeline({ deck, isReplaying }: PageStation): void {
  element("timeline").hidden = !isReplaying
  button("close").hidden = !deck
  if (!deck || !isReplaying) return
  const { machine } = deck
  if (deck !== marked) showHighlights(deck)
  slider.value = String(machine.steps)
  setText("clock", `${clockOf(machine.steps)} / ${clockOf(deck.length)}`)
  const { last, next } = leadUps(deck)
  button("last-catch").disabled = last === undefined
  button("next-catch").disabled = next === undefined
  button("take-over").disabled = machine.screen !== ScreenId.Play || !deck.canTakeOver
}
