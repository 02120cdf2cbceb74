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
