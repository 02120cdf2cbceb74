/** A ghost's search as a picture and a sentence. The engine's own code retraces what the firmware reported. */
import { Moment } from "../../../src/screens/host/messages"
import { BACKGROUND, CAPTION_HEIGHT, searchKey, searchPicture, Terrain } from "../../lab/search-picture"
import { searchTrip } from "../../lab/search-trip"
import { LoggedSearch } from "../../machine/search-log"
import { drawing, tag } from "../../support/svg"
import { counted } from "../../support/counted"

const [SIZE, GAP, KEY_HEIGHT] = [280, 12, 26]

/** The start of a sentence about something that happened in this round. */
export function howLongAgo(then: Moment, now: Moment): string {
  return then.frame === now.frame ? "Just now" : `${counted(now.frame - then.frame, "frame")} ago`
}

/** `withRival` sets the other algorithm's search of the same trip beside it. */
export function drawSearch(
  terrain: Terrain,
  logged: LoggedSearch,
  withRival: boolean,
  names: string[],
): string {
  const { ghost, trip, expansions } = logged
  const panels = (withRival ? [false, true] : [logged.guided]).map((guided, column) => {
    const title = `${guided ? "A*" : "Dijkstra"}: ${guided === logged.guided ? `${names[ghost]}'s search` : "the same trip"}`
    const searched = searchTrip(terrain.graph, trip, guided, expansions)
    const transform = `translate(${GAP + column * (SIZE + GAP)} ${GAP})`
    return tag("g", { transform }, searchPicture(terrain, trip, searched, title, SIZE))
  })
  const height = GAP + CAPTION_HEIGHT + SIZE + KEY_HEIGHT
  return drawing(
    Math.max(panels.length * (SIZE + GAP) + GAP, 360),
    height,
    BACKGROUND,
    ...panels,
    searchKey(GAP, height - GAP),
  )
}

export function describeSearch(
  { graph }: Terrain,
  logged: LoggedSearch,
  now: Moment,
  names: string[],
): string {
  const { ghost, trip, guided, expansions, moment } = logged
  const { settled, route } = searchTrip(graph, trip, guided, expansions)
  const junctions = counted(settled.size, "junction")
  if (expansions === Infinity && route)
    return `${howLongAgo(moment, now)}, ${names[ghost]} found a route of ${counted(route.cost, "tile")} to the goal, after settling ${junctions}.`
  if (!settled.size) return `${names[ghost]} has just begun a search, from the next junction to the goal.`
  const next = guided ? "seems to lie on the shortest way to the goal" : "is nearest the start"
  return `${names[ghost]} has settled ${junctions}, and will next settle the one on the frontier that ${next}.`
}
