/**
 * Passes snapshots to and from the host. The large tables go straight from the engine's own buffers, and the
 * rest through the scratch buffer, since the heap may have no free block for it.
 */
import { restoreGame, saveGame } from "../../engine/snapshot"
import { scratch } from "../../platform/heap"
import { askHostForBytes, sendBytes, sendFirstBytes } from "../../platform/link"
import { SNAPSHOT_END, SNAPSHOT_PART_WANTED, SNAPSHOT_TABLE } from "./messages"

function sendTable(table: Buffer): void {
  sendBytes(SNAPSHOT_TABLE, table)
}

export function sendSnapshot(): void {
  sendFirstBytes(SNAPSHOT_END, scratch, saveGame(scratch, sendTable))
}

function receivePart(into: Buffer): void {
  askHostForBytes(SNAPSHOT_PART_WANTED, into)
}

export function restoreFromHost(): void {
  receivePart(scratch)
  restoreGame(scratch, receivePart)
}
