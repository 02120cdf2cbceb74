import { COLUMN_BYTES, PackedColumns } from "../../../src/engine/columns"
import { Pool } from "../../support/pool"

export function packColumns(table: Buffer): PackedColumns {
  const distinct = new Pool<Buffer>()
  const order = Array.from({ length: table.length / COLUMN_BYTES }, (_, column) => {
    return distinct.add(table.subarray(column * COLUMN_BYTES, (column + 1) * COLUMN_BYTES))
  })
  return { order: Buffer.from(order), distinct: Buffer.concat(distinct.items) }
}
