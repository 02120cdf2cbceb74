/** Beside the picture: a ghost's search as it runs. The engine's own code retraces what the firmware reports. */
import { FIELD_COLUMNS, MAZE_ROWS } from "../../../src/engine/geometry"
import { Name } from "../../../src/engine/ghost"
import { junctionGraph } from "../../content/maze/graph"
import { Grid } from "../../content/maze/grid"
import { BACKGROUND, CAPTION_HEIGHT, searchKey, searchPicture, Terrain } from "../../lab/search-picture"
import { searchTrip } from "../../lab/search-trip"
import { LoggedSearch } from "../../machine/search-log"
import { drawing, tag } from "../../support/svg"
import { element, setText } from "./dom"
import { PageStation } from "./cartridges"

const [SIZE, GAP, KEY_HEIGHT] = [280, 12, 26]

const terrains = new WeakMap<number[], Terrain>()
let drawn = ""

function terrainOf(openTiles: number[]): Terrain {
  if (!terrains.has(openTiles)) {
    const grid = new Grid(FIELD_COLUMNS, MAZE_ROWS + 1)
    for (const tile of openTiles) grid.open[tile] = 1
    terrains.set(openTiles, { grid, graph: junctionGraph(grid) })
  }
  return terrains.get(openTiles)!
}

function pictureOf(terrain: Terrain, ghost: Name, logged: LoggedSearch, withRival: boolean): string {
  const { trip, expansions } = logged
  const panels = (withRival ? [false, true] : [logged.guided]).map((guided, column) => {
    const title = `${guided ? "A*" : "Dijkstra"}: ${guided === logged.guided ? `${Name[ghost]}'s search` : "the same trip"}`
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

export function showSearch({ shown, cartridge }: PageStation): void {
  if (!element<HTMLDetailsElement>("search").open) return
  const choice = element<HTMLSelectElement>("searcher").value
  const ghost = choice ? Number(choice) : (shown?.searches.thinker ?? Name.Blinky)
  const logged = shown?.searches.byGhost.get(ghost)
  const withRival = element<HTMLInputElement>("rival").checked
  const wanted = JSON.stringify([ghost, logged, withRival])
  if (wanted === drawn) return
  drawn = wanted
  const hint = shown?.searches.byGhost.size
    ? `${Name[ghost]} has not searched yet.`
    : "No search yet. In the game menu, set GHOSTS to DIJKSTRA, ASTAR, TEAM or TRACKER."
  setText(
    "search-hint",
    logged ? "A number is the cost from the start. Pause, and step, to follow it." : hint,
  )
  element("search-picture").innerHTML = logged
    ? pictureOf(terrainOf(cartridge.openTiles[logged.maze]), ghost, logged, withRival)
    : ""
}
