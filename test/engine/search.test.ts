import fc from "fast-check"
import { expect, test } from "vitest"
import { corridorThrough, reachableTile } from "../../src/engine/brains/corridors"
import { brainOf } from "../../src/engine/brains/current-target"
import { ONE_COLUMN, TARGET_ORIGIN } from "../../src/engine/geometry"
import { advanceSearch, beginSearch, EXPANSION_WORK, search } from "../../src/engine/search"
import { randomTrips } from "../../tools/comparison/searches"
import { searchTrip } from "../../tools/lab/search-trip"
import { generateLargeGrid, generateMaze } from "../../tools/content/maze/generator"
import { junctionGraph } from "../../tools/content/maze/graph"
import { builtInMaze } from "../../tools/content/maze/built-in"
import { parseMaze } from "../../tools/content/maze/parse"
import { beginPlay } from "../support/games"

/** An independent search to compare with. It goes tile by tile, with no graph and no heuristic. */
function plainCost(grid, from, heading, goal) {
  const byCost = [[[from, heading]]]
  const done = new Set()
  for (let cost = 0; ; cost++) {
    for (const [tile, facing] of byCost[cost] ?? []) {
      if (tile === goal) return cost
      if (done.has(tile * 4 + facing)) continue
      done.add(tile * 4 + facing)
      for (const exit of grid.exits(tile))
        (byCost[cost + (exit === (facing ^ 2) ? 10 : 1)] ??= []).push([grid.next(tile, exit), exit])
    }
  }
}

function checkTrips(grid, count, seed) {
  const graph = junctionGraph(grid)
  for (const trip of randomTrips({ grid, graph }, count, seed)) {
    const from = grid.tile(graph.column[trip.junction], graph.row[trip.junction])
    const cost = plainCost(grid, from, trip.heading, trip.goal)
    const [dijkstra, astar] = [false, true].map((withHeuristic) => searchTrip(graph, trip, withHeuristic))
    expect([dijkstra.route.cost, astar.route.cost]).toEqual([cost, cost])
    expect(astar.settled.size).toBeLessThanOrEqual(dijkstra.settled.size)
    const path = astar.route.tiles
    const turnsBack = path[0] === grid.next(from, trip.heading ^ 2)
    expect([path.at(-1) ?? from, path.length + (turnsBack ? 9 : 0)]).toEqual([trip.goal, cost])
  }
}

test("Dijkstra and A* find routes as cheap as a plain search does, tunnels included, on generated mazes", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => checkTrips(parseMaze(generateMaze(seed), "generated").grid, 40, seed)),
    { seed: 1980, numRuns: 25 },
  )
})

test("Dijkstra and A* also find the cheapest routes in a maze with ten times the tiles", () => {
  const grid = generateLargeGrid(3)
  expect(grid.openTiles().length).toBeGreaterThanOrEqual(
    10 * builtInMaze("arcade").layout.grid.openTiles().length,
  )
  checkTrips(grid, 25, 3)
})

test("a search in slices does a bounded amount in each, and ends at the same cost", () => {
  const { layout, graph } = builtInMaze("lattice")
  for (const trip of randomTrips({ grid: layout.grid, graph }, 50, 1)) {
    const whole = searchTrip(graph, trip, false)
    beginSearch(trip.junction, trip.heading, graph.goals.get(trip.goal), false)
    for (let slices = 1; !advanceSearch(2 * EXPANSION_WORK); slices++)
      expect(search.junctionsExpanded).toBeLessThanOrEqual(2 * slices)
    expect([search.routeCost, search.junctionsExpanded]).toEqual([whole.route.cost, whole.settled.size])
  }
})

test("any target, in a wall or off the board, snaps to an open tile, and an open one stays", () => {
  const { grid } = builtInMaze("orchard").layout
  beginPlay({ maze: "orchard", ghosts: "tracker" })
  for (let column = -40; column < 70; column++) {
    for (let row = -40; row < 70; row++) {
      const tile = reachableTile(TARGET_ORIGIN + column * ONE_COLUMN + row)
      const isOpen = column >= 0 && column < 32 && grid.isOpen(column, row)
      if (!grid.open[tile] || (isOpen && tile !== grid.tile(column, row)))
        expect.fail(`(${column}, ${row}) snapped to ${tile}`)
    }
  }
  expect(reachableTile(TARGET_ORIGIN - 9)).toBe(grid.tile(3, 1))
})

test("every step through the maze is assigned to the corridor that contains it", () => {
  const { layout, graph } = builtInMaze("arcade")
  beginPlay({ ghosts: "astar" })
  for (const tile of layout.grid.openTiles()) {
    for (const exit of layout.grid.exits(tile)) {
      const tiles = graph.tiles[corridorThrough(tile, exit)]
      expect(tiles.indexOf(layout.grid.next(tile, exit))).toBe(tiles.slice(0, -1).indexOf(tile) + 1)
    }
  }
})

test("under random-each the seed decides which brain each ghost gets", () => {
  const deal = (seed) => (beginPlay({ ghosts: "random-each", seed }), brainOf.map((brain) => brain.name))
  const deals = Array.from({ length: 12 }, (_, seed) => deal(seed))
  expect(deal(3)).toEqual(deals[3])
  expect(new Set(deals.flat()).size).toBe(6)
  expect(deals.filter((names) => new Set(names).size > 1).length).toBeGreaterThan(9)
})
