/**
 * Checksums of everything that affects how a maze or a temper plays. Saved games contain them, so the
 * formulas must never change.
 */
import { sha256 } from "@noble/hashes/sha2"
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils"
import { RED_ZONE, SLOW_ZONE } from "../../src/engine/maze"
import { Temper } from "../../src/engine/setup"
import type { Checksums } from "./choices"
import type { CompiledMaze } from "./maze/compile"
import { tilesMarked } from "./maze/parse"

export function checksumOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, 8)
}

export function mazeChecksum({
  layout,
  flags,
  doorstep,
  start,
  fruit,
  houseFloor,
  leftHome,
  rightHome,
}: CompiledMaze): string {
  const open = layout.grid.openTiles()
  const zones = [SLOW_ZONE, RED_ZONE].map((zone) => open.filter((tile) => flags[tile] & zone))
  return checksumOf([
    open,
    zones,
    tilesMarked(layout, ".:"),
    tilesMarked(layout, "o"),
    doorstep,
    start,
    fruit,
    houseFloor,
    leftHome,
    rightHome,
  ])
}

export function temperChecksum({ flees, speed, extraScatter, frightTime, houseFrames }: Temper): string {
  // Older saved games have checksums that were made without houseFrames, so it is included only when a temper
  // uses it.
  return checksumOf([
    flees,
    speed,
    extraScatter,
    frightTime,
    ...(houseFrames.some(Boolean) ? [houseFrames] : []),
  ])
}

export function checksumsOf(
  mazes: CompiledMaze[],
  tempers: (Temper & { name: string })[],
  brains: { name: string; checksum: string }[] = [],
): Checksums {
  return {
    ghosts: Object.fromEntries(brains.map(({ name, checksum }) => [name, checksum])),
    maze: Object.fromEntries(mazes.map((maze) => [maze.name, mazeChecksum(maze)])),
    temper: Object.fromEntries(tempers.map((temper) => [temper.name, temperChecksum(temper)])),
  }
}
