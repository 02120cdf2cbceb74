/** The bytes in one column. It holds either 32 tiles, or 256 pixels at one bit each. */
export const COLUMN_BYTES = 32

/**
 * Unpacks the columns from `first` up to `end` of a packed table.
 *
 * A maze repeats most of its columns, so to save flash each distinct column is stored only once. The packed
 * table starts with an index of `count` bytes, one for each column, and the distinct columns follow.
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
