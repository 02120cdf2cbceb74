/** Receives the firmware's snapshots. It sends them after a frame, and before a question that looks ahead. */
import { SNAPSHOT_END, SNAPSHOT_TABLE } from "../../src/screens/host/messages"
import { Vm } from "./vm"

export class SnapshotLink {
  /** The parts of the last snapshot: each large table, and then everything else. */
  latest: Uint8Array[] = []
  private readonly tables: Uint8Array[] = []

  constructor(vm: Vm) {
    vm.onBytes(SNAPSHOT_TABLE, (table) => void this.tables.push(table.slice()))
    vm.onBytes(SNAPSHOT_END, (rest) => void (this.latest = [...this.tables.splice(0), rest.slice()]))
  }
}
