import { GridGraph } from "../../content/maze/graph"
import { Grid } from "../../content/maze/grid"
import { drawing, tag, text } from "../../support/svg"
import { searchTrip, Trip } from "./searches"

const BACKGROUND = "#0c0d1a"
const INK = { fill: "#e4e7f4" }
const MAZE_COLOURS = ["#5a78ff", "#22c0b8", "#b878ff", "#f09838", "#58d870"]

/** `seconds` is by brain, then by maze. */
export function survivalChart(brains: string[], mazes: string[], seconds: number[][]): string {
  const [left, top, span, bar] = [110, 74, 560, 13]
  const group = mazes.length * bar + 12
  const scale = span / Math.max(...seconds.flat())
  const colour = (maze: number): string => MAZE_COLOURS[maze % MAZE_COLOURS.length]
  return drawing(
    left + span + 60,
    top + brains.length * group + 6,
    BACKGROUND,
    text(16, 28, "Median seconds that the bot survives (shorter means tougher ghosts)", {
      ...INK,
      "font-size": 17,
    }),
    ...mazes.flatMap((maze, index) => [
      tag("rect", { x: left + index * 115, y: 44, width: 12, height: 12, fill: colour(index) }),
      text(left + index * 115 + 18, 55, maze, INK),
    ]),
    ...brains.flatMap((brain, row) => [
      text(left - 10, top + row * group + (mazes.length * bar) / 2 + 4, brain, {
        ...INK,
        "text-anchor": "end",
      }),
      ...seconds[row].flatMap((value, maze) => {
        const y = top + row * group + maze * bar
        return [
          tag("rect", { x: left, y, width: value * scale, height: bar - 2, fill: colour(maze) }),
          text(left + value * scale + 5, y + 10, value.toFixed(0), { ...INK, "font-size": 11 }),
        ]
      }),
    ]),
  )
}

export interface SearchScene {
  name: string
  grid: Grid
  graph: GridGraph
  trip: Trip
}

export function exploredPicture(scenes: SearchScene[]): string {
  const [size, gap, caption] = [380, 20, 30]
  const panels = scenes.flatMap(({ name, grid, graph, trip }, row) =>
    [false, true].map((withHeuristic, column) => {
      const { explored, path, junctions } = searchTrip(graph, trip, withHeuristic)
      const squares = (tiles: number[], fill: string): string =>
        tag("path", {
          fill,
          d: [...new Set(tiles)].map((tile) => `M${grid.column(tile)} ${grid.row(tile)}h1v1h-1z`).join(""),
        })
      const spot = (x: number, y: number, fill: string): string =>
        tag("circle", { cx: x + 0.5, cy: y + 0.5, r: grid.height / 45, fill })
      return tag(
        "g",
        { transform: `translate(${gap + column * (size + gap)} ${caption + row * (size + caption + 8)})` },
        text(0, -8, `${withHeuristic ? "A*" : "Dijkstra"}, ${name}: ${junctions} junctions expanded`, INK),
        tag(
          "g",
          { transform: `scale(${(size / grid.height).toFixed(3)})` },
          squares(grid.openTiles(), "#2a2e4a"),
          squares(explored, "#3858f8"),
          squares(path, "#f8f8f8"),
          spot(graph.column[trip.junction], graph.row[trip.junction], "#f83838"),
          spot(grid.column(trip.goal), grid.row(trip.goal), "#f8e020"),
        ),
      )
    }),
  )
  return drawing(2 * size + 3 * gap, scenes.length * (size + caption + 8) + 8, BACKGROUND, ...panels)
}
