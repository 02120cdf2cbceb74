import { Direction } from "../../../src/engine/geometry"

export const DIRECTIONS = [Direction.Up, Direction.Left, Direction.Down, Direction.Right]

/**
 * A grid of open and closed tiles, of any size, which wraps from side to side. A tile's number is `column *
 * height + row`.
 */
export class Grid {
  readonly open: Uint8Array

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.open = new Uint8Array(width * height)
  }

  tile(column: number, row: number): number {
    return ((column + this.width) % this.width) * this.height + row
  }

  column(tile: number): number {
    return Math.floor(tile / this.height)
  }

  row(tile: number): number {
    return tile % this.height
  }

  isOpen(column: number, row: number): boolean {
    return row >= 0 && row < this.height && this.open[this.tile(column, row)] === 1
  }

  next(tile: number, direction: Direction): number {
    const size = this.open.length
    return (tile + [-1, -this.height, 1, this.height][direction] + size) % size
  }

  exits(tile: number): Direction[] {
    return this.open[tile] ? DIRECTIONS.filter((direction) => this.open[this.next(tile, direction)]) : []
  }

  openTiles(): number[] {
    return [...this.open.keys()].filter((tile) => this.open[tile])
  }

  /** Returns the steps from the nearest source to each tile, or -1 for a tile that cannot be reached. */
  distancesFrom(...sources: number[]): Int32Array {
    const distances = new Int32Array(this.open.length).fill(-1)
    for (const source of sources) distances[source] = 0
    const queue = [...sources]
    for (const tile of queue) {
      for (const direction of this.exits(tile)) {
        const next = this.next(tile, direction)
        if (distances[next] >= 0) continue
        distances[next] = distances[tile] + 1
        queue.push(next)
      }
    }
    return distances
  }
}
