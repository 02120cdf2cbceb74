/**
 * Estimates how much of the level is left to do, so that the search can prefer routes that leave no stray
 * dots behind.
 */
import { FIELD_COLUMNS, FIELD_TILES } from "../../../src/engine/geometry"
import { pacman } from "../../../src/engine/pacman"
import { food } from "../../../src/engine/player"
import { DIRECTIONS, Grid } from "../../content/maze/grid"

export interface WorkLeft {
  dots: number
  /** The number of tiles with no food that Pac-Man must still cross. */
  emptyTiles: number
  /** The number of straight corridors that still hold food. */
  straights: number
}

/** A tile where a walk over a patch of connected dots must start or stop. */
interface End {
  tile: number
  patch: number
}

/**
 * An end's index fits in this many bits, so two ends and their distance can be packed into one number for
 * sorting.
 */
const END_BITS = 10
const END_MASK = (1 << END_BITS) - 1

export class WorkEstimator {
  private readonly tiles: number[]
  private readonly neighbours: number[][] = []
  private readonly distances: Int32Array[] = []
  /** Maps each tile that is not a corner or a junction to the number of its straight corridor. */
  private readonly straightOf: number[] = []
  private readonly links = new Uint32Array((END_MASK ** 2) >> 1)
  private readonly patchOf = new Int16Array(FIELD_TILES)

  constructor(grid: Grid) {
    this.tiles = grid.openTiles()
    for (const tile of this.tiles) {
      const exits = grid.exits(tile)
      this.neighbours[tile] = exits.map((exit) => grid.next(tile, exit))
      this.distances[tile] = grid.distancesFrom(tile)
      if (exits.length !== 2 || exits[0] !== (exits[1] ^ 2)) continue
      let first = tile
      for (let steps = 0; steps < FIELD_COLUMNS && grid.open[grid.next(first, exits[0])]; steps++)
        first = grid.next(first, exits[0])
      this.straightOf[tile] = first * DIRECTIONS.length + exits[0]
    }
  }

  distance(from: number, to: number): number {
    return this.distances[from]?.[to] ?? FIELD_COLUMNS
  }

  estimate(): WorkLeft {
    const dotted = this.tiles.filter((tile) => food[tile])
    const straights = new Set(dotted.map((tile) => this.straightOf[tile])).size
    return { dots: dotted.length, emptyTiles: this.lengthOfLinks(this.endsOfPatches(dotted)), straights }
  }

  /**
   * As in the route inspection problem, a walk over every dot must start or stop at each dot that has an odd
   * number of dotted neighbours. A patch with no such dot, such as a ring, is entered and left at the dot
   * nearest to Pac-Man.
   */
  private endsOfPatches(dotted: number[]): End[] {
    const patchOf = this.patchOf.fill(0)
    const fromPacman = this.distances[pacman.tile]
    const ends: End[] = [{ tile: pacman.tile, patch: 0 }]
    let patch = 0
    for (const first of dotted) {
      if (patchOf[first]) continue
      patchOf[first] = ++patch
      const [queue, endsBefore] = [[first], ends.length]
      let nearest = first
      for (const tile of queue) {
        let dottedNeighbours = 0
        for (const next of this.neighbours[tile]) {
          if (!food[next]) continue
          dottedNeighbours++
          if (!patchOf[next]) queue.push(next)
          patchOf[next] = patch
        }
        if (dottedNeighbours % 2) ends.push({ tile, patch })
        if (fromPacman[tile] < fromPacman[nearest]) nearest = tile
      }
      if (ends.length === endsBefore) ends.push({ tile: nearest, patch }, { tile: nearest, patch })
    }
    return ends
  }

  /**
   * Joins the ends in pairs, shortest first, and returns the total length. It skips a link that would cut
   * some patches off from the rest.
   */
  private lengthOfLinks(ends: End[]): number {
    const groupOf = Array.from({ length: ends.at(-1)!.patch + 1 }, (_, patch) => patch)
    const freeEnds = groupOf.map(() => 0)
    for (const { patch } of ends) freeEnds[patch]++
    const rootOf = (patch: number): number => (groupOf[patch] === patch ? patch : rootOf(groupOf[patch]))

    const isLinked = new Uint8Array(ends.length)
    let length = 0
    // Most links are short. Taking those first leaves few ends to sort when we come to the long ones.
    for (const longest of [2, 8, Infinity]) {
      for (const link of this.linksUpTo(longest, ends, isLinked)) {
        const a = (link >> END_BITS) & END_MASK
        const b = link & END_MASK
        if (isLinked[a] || isLinked[b]) continue
        const [first, second] = [rootOf(ends[a].patch), rootOf(ends[b].patch)]
        const stillFree = freeEnds[first] + (first === second ? 0 : freeEnds[second]) - 2
        if (!stillFree) continue
        groupOf[second] = first
        freeEnds[first] = stillFree
        isLinked[a] = isLinked[b] = 1
        length += link >>> (2 * END_BITS)
      }
    }
    return length
  }

  private linksUpTo(longest: number, ends: End[], isLinked: Uint8Array): Uint32Array {
    const free = [...ends.keys()].filter((end) => !isLinked[end])
    const tiles = free.map((end) => ends[end].tile)
    let count = 0
    for (let a = 1; a < free.length; a++) {
      const from = this.distances[tiles[a]]
      for (let b = 0; b < a; b++) {
        const distance = from[tiles[b]]
        if (distance <= longest)
          this.links[count++] = (((distance << END_BITS) | free[a]) << END_BITS) | free[b]
      }
    }
    return this.links.subarray(0, count).sort()
  }
}
