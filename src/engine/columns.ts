/** Bytes in a column of tiles, and in a column of 256 pixels at one bit each. */
export const COLUMN_BYTES = 32

/**
 * A maze repeats most of its columns and flash is short, so such a table is packed. It has a byte for each of its
 * `count` columns, which says which of the distinct columns that one is. The distinct columns follow.
 */
export function unpackColumns(
  table: Buffer,
  start: number,
  count: number,
  into: Buffer,
  first: number,
  end: number,
): void {
  const distinct = start + count
  for (let column = first; column < end; column++)
    into.blitAt(column * COLUMN_BYTES, table, distinct + table[start + column] * COLUMN_BYTES, COLUMN_BYTES)
}
