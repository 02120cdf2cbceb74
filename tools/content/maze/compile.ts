/** Compiles a checked maze into the lookup tables that the engine uses. */
import { nearestExit } from "../../../src/engine/brains/turns"
import {
  centreOf,
  Direction,
  FIELD_TILES,
  isAtCentre,
  isHorizontal,
  MAZE_COLUMNS,
  ONE_X,
  targetAt,
  tileAt,
  HIDDEN_COLUMNS,
  xOf,
} from "../../../src/engine/geometry"
import { Food, HOMEWARD_SHIFT, Maze, MAX_RED_ZONES, RED_ZONE, SLOW_ZONE } from "../../../src/engine/maze"
import { packColumns } from "./columns"
import { GridGraph, junctionGraph } from "./graph"
import { Grid } from "./grid"
import { Layout, tilesMarked } from "./parse"

const MAX_JUNCTIONS = 255

export interface CompiledMaze extends Maze {
  name: string
  layout: Layout
  graph: GridGraph
  /** The first tile and the length of each red zone. */
  redZones: number[]
}

export function compileMaze(name: string, layout: Layout): CompiledMaze {
  const { grid, door } = layout
  const graph = junctionGraph(grid)
  if (graph.junctions > MAX_JUNCTIONS) {
    throw layout.errorAt(door, `too large: ${graph.junctions} junctions, and the limit is ${MAX_JUNCTIONS}`)
  }
  const food = Buffer.alloc(FIELD_TILES)
  for (const tile of tilesMarked(layout, ".:")) food[tile] = Food.Dot
  for (const tile of tilesMarked(layout, "o")) food[tile] = Food.Energizer

  const doorstep = centreOf(door - 1) + 4 * (layout.doorWidth - 1) * ONE_X
  const start = markedSpot(layout, "P") ?? defaultStart(layout)
  const fruit = markedSpot(layout, "F") ?? crossingsBelowHouse(layout).map(between).at(0) ?? start
  const flags = Buffer.alloc(FIELD_TILES)
  const homeward = waysHome(grid, doorstep)
  for (const tile of grid.openTiles())
    flags[tile] = exitBits(grid.exits(tile)) | (homeward[tile] << HOMEWARD_SHIFT)
  for (const tile of slowZone(layout)) flags[tile] |= SLOW_ZONE
  for (const tile of redZone(layout, [doorstep, start])) flags[tile] |= RED_ZONE
  const redZones = redRuns(layout, flags)

  return {
    name,
    layout,
    flags,
    table: Buffer.concat([anchors(grid, graph), packColumns(food)]),
    anchorsStart: 0,
    foodStart: 2 * FIELD_TILES,
    foodCount: food.filter(Boolean).length,
    doorstep,
    ...placesInHouse(layout, doorstep),
    start,
    fruit,
    fruitIsOnTurn: isAtCentre(fruit) && new Set(grid.exits(tileAt(fruit)).map(isHorizontal)).size > 1,
    redZones,
    greedyEyes: greedyEyesGetHome(grid, doorstep),
    graph,
  }
}

/**
 * Places the ghosts in the house. They bob around the middle of its first three rows, up to two tiles to each
 * side of the door.
 */
function placesInHouse(
  { grid, room, width, height }: Layout,
  doorstep: number,
): Pick<Maze, "bobTop" | "houseFloor" | "leftHome" | "rightHome"> {
  const middle = 12 + 4 * Math.min(height, 3)
  const swing = height > 1 ? 4 : 1
  const [first, last] = [room, room + (width - 1) * grid.height].map(
    (tile) => xOf(centreOf(tile)) - xOf(doorstep),
  )
  return {
    bobTop: middle - swing,
    houseFloor: middle + swing,
    leftHome: Math.max(first, -16) * ONE_X,
    rightHome: Math.min(last, 16) * ONE_X,
  }
}

function redRuns({ grid, errorAt }: Layout, flags: Buffer): number[] {
  const isRed = (tile: number): boolean => (flags[tile] & RED_ZONE) !== 0
  const firsts = grid.openTiles().filter((tile) => isRed(tile) && !isRed(tile - grid.height))
  if (firsts.length > MAX_RED_ZONES)
    throw errorAt(firsts[MAX_RED_ZONES], `too many red zones: the limit is ${MAX_RED_ZONES} rows of tiles`)
  return firsts.flatMap((first) => {
    let length = 1
    while (isRed(first + length * grid.height)) length++
    return [first, length]
  })
}

/** Returns the position halfway between a tile and the one on its right. */
function between(tile: number): number {
  return centreOf(tile) + 4 * ONE_X
}

function exitBits(exits: Direction[]): number {
  return exits.reduce((bits: number, exit) => bits | (1 << exit), 0)
}

function markedSpot(layout: Layout, mark: string): number | undefined {
  const tiles = tilesMarked(layout, mark)
  return tiles.map(tiles.length < 2 ? centreOf : between).at(0)
}

/** Returns the left tile of each horizontal corridor that passes under the door, from the house downwards. */
function crossingsBelowHouse({ grid, door, height }: Layout): number[] {
  const below = grid
    .openTiles()
    .filter((tile) => tile >= door + height + 2 && grid.column(tile) === grid.column(door))
  return below.filter((tile) => grid.exits(tile).includes(Direction.Right))
}

function defaultStart(layout: Layout): number {
  const crossings = crossingsBelowHouse(layout)
  const tile = crossings.findLast((crossing) => layout.marks[crossing] === " ") ?? crossings.at(-1)
  if (tile === undefined)
    throw layout.errorAt(layout.door, {
      kind: "no start",
      cause: "no corridor runs below the house",
      remedy: "mark the start with P",
    })
  return between(tile)
}

/**
 * Returns the marked slow tiles. If there are none, it uses each mouth of a tunnel, up to one tile short of
 * its first turning.
 */
function slowZone(layout: Layout): number[] {
  const { grid } = layout
  const marked = tilesMarked(layout, "~").filter((tile) => grid.open[tile])
  if (marked.length) return marked
  const zone: number[] = []
  const isStraight = (tile: number): boolean =>
    grid.exits(tile).join() === [Direction.Left, Direction.Right].join()
  const mouths = [
    { column: HIDDEN_COLUMNS, inwards: Direction.Right },
    { column: HIDDEN_COLUMNS + MAZE_COLUMNS - 1, inwards: Direction.Left },
  ]
  for (const { column, inwards } of mouths) {
    for (let row = 0; row < grid.height; row++) {
      let tile = grid.tile(column, row)
      const hasNoTurning = Array.from({ length: grid.width }, (_, each) => grid.tile(each, row)).every(
        isStraight,
      )
      if (hasNoTurning) continue
      for (; isStraight(tile) && isStraight(grid.next(tile, inwards)); tile = grid.next(tile, inwards))
        zone.push(tile)
    }
  }
  return zone
}

/**
 * Returns the marked red tiles. If there are none, it uses the six tiles around the doorstep and the six
 * around the start.
 */
function redZone(layout: Layout, spots: number[]): number[] {
  const { grid } = layout
  const marked = tilesMarked(layout, "=:")
  const around = spots
    .map(tileAt)
    .flatMap((tile) => [-2, -1, 0, 1, 2, 3].map((x) => grid.tile(grid.column(tile) + x, grid.row(tile))))
  return (marked.length ? marked : around).filter((tile) => grid.open[tile])
}

/**
 * Eyes are home once they cross the doorstep. It lies between two tiles, or at one tile's centre if the
 * door's width is odd.
 */
function tilesOfDoorstep(doorstep: number): number[] {
  return [tileAt(doorstep), tileAt(doorstep + ONE_X)]
}

function waysHome(grid: Grid, doorstep: number): Direction[] {
  const [left, right] = tilesOfDoorstep(doorstep)
  const distances = grid.distancesFrom(left, right)
  const ways: Direction[] = []
  for (const tile of grid.openTiles()) {
    ways[tile] = grid.exits(tile).find((exit) => distances[grid.next(tile, exit)] < distances[tile])!
  }
  ways[left] = Direction.Right
  ways[right] = Direction.Left
  return ways
}

function greedyEyesGetHome(grid: Grid, doorstep: number): boolean {
  const [left, right] = tilesOfDoorstep(doorstep)
  const open = grid.openTiles()
  const getsHome = (tile: number, heading: Direction): boolean => {
    for (let step = 0; step < open.length * 4; step++) {
      if (tile === (heading === Direction.Right ? left : heading === Direction.Left ? right : -1)) return true
      tile = grid.next(tile, heading)
      const exits = exitBits(grid.exits(tile)) & ~(1 << (heading ^ 2))
      heading = exits ? nearestExit(tile, exits, targetAt(left)) : heading ^ 2
    }
    return false
  }
  return open.every((tile) => grid.exits(tile).every((exit) => getsHome(tile, exit)))
}

function anchors(grid: Grid, graph: GridGraph): Buffer {
  const anchor = Buffer.alloc(FIELD_TILES)
  const along = Buffer.alloc(FIELD_TILES)
  const goals = [...graph.goals.values()]
  for (let tile = 0; tile < FIELD_TILES; tile++) {
    const goal = graph.goals.get(tile)
    if (goal) {
      anchor[tile] = goal.corridor >> 2
      along[tile] = (goal.steps << 2) | (goal.corridor & 3)
      continue
    }
    const distances = goals.map(
      ({ column, row }) => (column - grid.column(tile)) ** 2 + (row - grid.row(tile)) ** 2,
    )
    const nearest = goals[distances.indexOf(Math.min(...distances))]
    anchor[tile] = nearest.column
    along[tile] = nearest.row
  }
  return Buffer.concat([anchor, along])
}
