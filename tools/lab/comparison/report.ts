import { BRAIN_NAMES } from "../../../src/engine/brains/catalogue"
import { generateLargeGrid } from "../../content/maze/generator"
import { junctionGraph } from "../../content/maze/graph"
import { CompiledMaze } from "../../content/maze/compile"
import { setupFor } from "../../content/game-setup"
import { table } from "../../support/text-table"
import { playGames } from "./games"
import { exploredPicture, SearchScene, survivalChart } from "./charts"
import { randomTrips, searchTrip } from "./searches"

const TRIPS = 500

export interface Comparison {
  report: string
  /** By file name. */
  pictures: Record<string, string>
}

function compareSearches(
  scenes: Omit<SearchScene, "trip">[],
  seed: number,
): { report: string; picture: string } {
  const rows: (string | number)[][] = [
    ["search", "tiles", "junctions", "Dijkstra expands", "A* expands", "same cost"],
  ]
  const shown = scenes.map((scene) => {
    const trips = randomTrips(scene.grid, scene.graph, TRIPS, seed)
    const [plain, guided] = [false, true].map((withHeuristic) =>
      trips.map((trip) => searchTrip(scene.graph, trip, withHeuristic)),
    )
    const mean = (results: typeof plain): string =>
      (results.reduce((sum, result) => sum + result.junctions, 0) / TRIPS).toFixed(1)
    const agreed = plain.filter((result, index) => result.cost === guided[index].cost).length
    rows.push([
      scene.name,
      scene.grid.openTiles().length,
      scene.graph.junctions,
      mean(plain),
      mean(guided),
      `${agreed} of ${TRIPS}`,
    ])
    // A longish trip, three quarters of the way up the costs.
    const byCost = [...trips.keys()].sort((a, b) => plain[a].cost - plain[b].cost)
    return { ...scene, trip: trips[byCost[(TRIPS * 3) >> 2]] }
  })
  return { report: table(rows), picture: exploredPicture(shown) }
}

export function compare(
  mazes: CompiledMaze[],
  games: number,
  firstSeed: number,
  onProgress: (text: string) => void,
): Comparison {
  const seeds = Array.from({ length: games }, (_, index) => firstSeed + index)
  const outcomes = BRAIN_NAMES.map((ghosts) =>
    mazes.map((maze) => {
      onProgress(`${ghosts} in ${maze.name}`)
      return playGames(setupFor({ ghosts }, maze), seeds)
    }),
  )
  const rows = mazes.flatMap((maze, column) =>
    BRAIN_NAMES.map((brain, row) => {
      const { survivalSeconds, score, clearedFirstLevel, expandedPerSearch } = outcomes[row][column]
      return [
        `${maze.name}, ${brain}`,
        survivalSeconds.toFixed(0),
        score,
        `${Math.round(100 * clearedFirstLevel)}%`,
        expandedPerSearch?.toFixed(1) ?? "-",
      ]
    }),
  )
  const seconds = outcomes.map((row) => row.map((outcome) => outcome.survivalSeconds))
  const [team, astar] = ["team", "astar"].map((name) => seconds[BRAIN_NAMES.indexOf(name)])
  const cuts = mazes.map(
    (maze, index) => `${Math.round(100 * (1 - team[index] / astar[index]))}% in ${maze.name}`,
  )

  const large = generateLargeGrid(firstSeed)
  const scenes = [
    { name: mazes[0].name, grid: mazes[0].layout.grid, graph: mazes[0].graph },
    { name: "ten times the tiles", grid: large, graph: junctionGraph(large) },
  ]
  const searches = compareSearches(scenes, firstSeed)
  return {
    report: [
      table([
        [`medians of ${games} games`, "survival, s", "score", "level 1 cleared", "nodes expanded a search"],
        ...rows,
      ]),
      `Against astar, team cuts survival by ${cuts.join(", ")}.`,
      searches.report,
    ].join("\n\n"),
    pictures: {
      "survival.svg": survivalChart(
        BRAIN_NAMES,
        mazes.map((maze) => maze.name),
        seconds,
      ),
      "explored.svg": searches.picture,
    },
  }
}
