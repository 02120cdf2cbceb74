/**
 * Which of the page's five tabs is open. The code calls them places, to tell them from the browser's tabs.
 * The address holds it, as in "#make/maze", so that links, Back and a reload all work.
 */
import { computed, signal } from "@preact/signals"

export const PLACES = ["play", "review", "make", "build", "course"] as const
export type Place = (typeof PLACES)[number]

const route = signal(location.hash.slice(1))
addEventListener("hashchange", () => (route.value = location.hash.slice(1)))

export const place = computed(() => PLACES.find((name) => name === route.value.split("/")[0]) ?? "play")

/** The section within the tab, such as "maze", or "". */
export const section = computed(() => route.value.split("/")[1] ?? "")

export function goTo(newRoute: string): void {
  location.hash = route.value = newRoute
}

/** On a phone, Play gives the whole screen to the machine until its options are asked for. */
export const showsOptions = computed(() => route.value === "play/options")

/** Opening them is a step in the browser's history, so that Back closes them. */
export function setShowsOptions(isOpen: boolean): void {
  if (isOpen === showsOptions.value) return
  route.value = isOpen ? "play/options" : "play"
  if (isOpen) history.pushState({ isOverPlay: true }, "", `#${route.value}`)
  else if (history.state?.isOverPlay) history.back()
  else history.replaceState(null, "", `#${route.value}`)
}
