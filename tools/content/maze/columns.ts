import { COLUMN_BYTES } from "../../../src/engine/columns"
import { Pool } from "../../support/pool"

/** Packs a table into the form that the engine's unpackColumns() reads. */
export function packColumns(table: Buffer): Buffer {
  const distinct = new Pool<Buffer>()
  const order = Array.from({ length: table.length / COLUMN_BYTES }, (_, column) => {
    return distinct.add(table.subarray(column * COLUMN_BYTES, (column + 1) * COLUMN_BYTES))
  })
  return Buffer.concat([Buffer.from(order), ...distinct.items])
}
