/** Turns a checked maze into the tables that the engine looks things up in. */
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
  UNSEEN_COLUMNS,
  xOf,
} from "../../../src/engine/geometry"
import { Food, HOMEWARD_SHIFT, Maze, MOST_RED_ZONES, RED_ZONE, SLOW_ZONE } from "../../../src/engine/maze"
import { packColumns } from "./columns"
import { GridGraph, junctionGraph } from "./graph"
import { Grid } from "./grid"
import { Layout, tilesMarked } from "./parse"

const MOST_JUNCTIONS = 255

export interface CompiledMaze extends Maze {
  name: string
  layout: Layout
  graph: GridGraph
  /** A first tile and a length for each row of red-zone tiles. */
  redZones: number[]
}

export function compileMaze(name: string, layout: Layout): CompiledMaze {
  const { grid, door } = layout
  const graph = junctionGraph(grid)
  if (graph.junctions > MOST_JUNCTIONS) {
    throw layout.errorAt(door, `too large: ${graph.junctions} junctions, and the limit is ${MOST_JUNCTIONS}`)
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
    ...seating(layout, doorstep),
    start,
    fruit,
    fruitIsOnTurn: isAtCentre(fruit) && new Set(grid.exits(tileAt(fruit)).map(isHorizontal)).size > 1,
    redZones,
    greedyEyes: greedyEyesGetHome(grid, doorstep),
    graph,
  }
}

/** The ghosts bob about the middle of the room's first three rows, and sit up to two tiles to each side of the door. */
function seating(
  { grid, room, width, height }: Layout,
  doorstep: number,
): Pick<Maze, "bobTop" | "houseFloor" | "leftSeat" | "rightSeat"> {
  const middle = 12 + 4 * Math.min(height, 3)
  const swing = height > 1 ? 4 : 1
  const [first, last] = [room, room + (width - 1) * grid.height].map(
    (tile) => xOf(centreOf(tile)) - xOf(doorstep),
  )
  return {
    bobTop: middle - swing,
    houseFloor: middle + swing,
    leftSeat: Math.max(first, -16) * ONE_X,
    rightSeat: Math.min(last, 16) * ONE_X,
  }
}

function redRuns({ grid, errorAt }: Layout, flags: Buffer): number[] {
  const isRed = (tile: number): boolean => (flags[tile] & RED_ZONE) !== 0
  const firsts = grid.openTiles().filter((tile) => isRed(tile) && !isRed(tile - grid.height))
  if (firsts.length > MOST_RED_ZONES)
    throw errorAt(firsts[MOST_RED_ZONES], `too many red zones: the limit is ${MOST_RED_ZONES} rows of tiles`)
  return firsts.flatMap((first) => {
    let length = 1
    while (isRed(first + length * grid.height)) length++
    return [first, length]
  })
}

/** The last pixel of a tile's lane, which is halfway to the next tile on its right. */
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

/** The left tile of each corridor that runs under the door, from the house down. */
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
    throw layout.errorAt(layout.door, "no corridor runs below the house; mark the start with P")
  return between(tile)
}

/** Unless it is marked: each mouth of a tunnel, up to one tile short of its first turning. */
function slowZone(layout: Layout): number[] {
  const { grid } = layout
  const marked = tilesMarked(layout, "~").filter((tile) => grid.open[tile])
  if (marked.length) return marked
  const zone: number[] = []
  const isStraight = (tile: number): boolean =>
    grid.exits(tile).join() === [Direction.Left, Direction.Right].join()
  const mouths = [
    { column: UNSEEN_COLUMNS, inwards: Direction.Right },
    { column: UNSEEN_COLUMNS + MAZE_COLUMNS - 1, inwards: Direction.Left },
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

/** Unless it is marked: the six tiles around the doorstep and the six around the start. */
function redZone(layout: Layout, spots: number[]): number[] {
  const { grid } = layout
  const marked = tilesMarked(layout, "=:")
  const around = spots
    .map(tileAt)
    .flatMap((tile) => [-2, -1, 0, 1, 2, 3].map((x) => grid.tile(grid.column(tile) + x, grid.row(tile))))
  return (marked.length ? marked : around).filter((tile) => grid.open[tile])
}

/** Eyes are home once they cross the doorstep: between two tiles, or above a door of odd width at one tile's centre. */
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
