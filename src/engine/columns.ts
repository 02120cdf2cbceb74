/** Bytes in a column of tiles, and in a column of 256 pixels at one bit each. */
export const COLUMN_BYTES = 32

/** A table kept as its distinct columns, since a maze repeats most of them and flash is short. */
export interface PackedColumns {
  /** For each column of the table, which of the distinct ones it is. */
  order: Buffer
  distinct: Buffer
}

export function unpackColumns(packed: PackedColumns, into: Buffer, first: number, end: number): void {
  const order = packed.order
  const distinct = packed.distinct
  for (let column = first; column < end; column++) {
    into.blitAt(column * COLUMN_BYTES, distinct, order[column] * COLUMN_BYTES, COLUMN_BYTES)
  }
}
