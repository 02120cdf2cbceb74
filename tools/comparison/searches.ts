/** Compares Dijkstra's algorithm with A* on the same random trips. */
import { CompiledMaze } from "../content/maze/compile"
import { generateLargeGrid } from "../content/maze/generator"
import { junctionGraph } from "../content/maze/graph"
import { pickerFrom, seededRandom } from "../support/random"
import { drawing, tag, text } from "../support/svg"
import { table } from "../support/text-table"
import { BACKGROUND, CAPTION_HEIGHT, INK, searchKey, searchPicture, Terrain } from "../lab/search-picture"
import { Searched, searchTrip, Trip } from "../lab/search-trip"

const TRIPS = 500
const SEARCHES = ["Dijkstra", "A*"]
const [SIZE, GAP, HEADING] = [380, 20, 96]

export function randomTrips({ grid, graph }: Terrain, count: number, seed: number): Trip[] {
  const random = seededRandom(seed)
  const pick = pickerFrom(random)
  const open = grid.openTiles()
  return Array.from({ length: count }, () => {
    const junction = Math.floor(random() * graph.junctions)
    const cameBy = pick(grid.exits(grid.tile(graph.column[junction], graph.row[junction])))
    return { junction, heading: cameBy ^ 2, goal: pick(open) }
  })
}

function meanSettled(results: Searched[]): string {
  return (results.reduce((sum, { settled }) => sum + settled.size, 0) / results.length).toFixed(1)
}

/** Compares the searches in the given maze, and in a generated maze with ten times as many tiles. */
export function compareSearches(maze: CompiledMaze, seed: number): { report: string; picture: string } {
  const large = generateLargeGrid(seed)
  const terrains: [string, Terrain][] = [
    [maze.name, { grid: maze.layout.grid, graph: maze.graph }],
    ["ten times the tiles", { grid: large, graph: junctionGraph(large) }],
  ]
  const rows: (string | number)[][] = [
    ["search", "tiles", "junctions", "Dijkstra expands", "A* expands", "same cost"],
  ]
  const rowHeight = SIZE + CAPTION_HEIGHT + GAP
  const panels = terrains.flatMap(([name, terrain], row) => {
    const { grid, graph } = terrain
    const trips = randomTrips(terrain, TRIPS, seed)
    const [plain, guided] = [false, true].map((isGuided) =>
      trips.map((trip) => searchTrip(graph, trip, isGuided)),
    )
    const costOf = (trip: number): number => plain[trip].route!.cost
    const agreed = guided.filter(({ route }, trip) => route!.cost === costOf(trip)).length
    rows.push([
      name,
      grid.openTiles().length,
      graph.junctions,
      meanSettled(plain),
      meanSettled(guided),
      `${agreed} of ${TRIPS}`,
    ])
    // The picture shows a fairly long trip: the one at the 75th percentile of cost.
    const shown = [...trips.keys()].sort((a, b) => costOf(a) - costOf(b))[(TRIPS * 3) >> 2]
    return [plain, guided].map((results, column) =>
      tag(
        "g",
        { transform: `translate(${GAP + column * (SIZE + GAP)} ${HEADING + row * rowHeight})` },
        searchPicture(
          terrain,
          trips[shown],
          results[shown],
          `${SEARCHES[column]}: ${name}, ${graph.junctions} junctions`,
          SIZE,
        ),
      ),
    )
  })
  const picture = drawing(
    2 * SIZE + 3 * GAP,
    HEADING + terrains.length * rowHeight,
    BACKGROUND,
    text(GAP, 30, "The same trip by Dijkstra's search and by A*", { ...INK, "font-size": 19 }),
    text(
      GAP,
      52,
      "Both find a cheapest route. A* settles fewer junctions. A number is the cost from the start.",
      INK,
    ),
    searchKey(GAP, 76),
    ...panels,
  )
  return { report: table(rows), picture }
}
