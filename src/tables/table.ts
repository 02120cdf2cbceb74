/**
 * Reads the tables of bytes that hold the mazes and the tempers. A table describes itself, so the code does
 * not depend on how many entries it has.
 *
 * Every number is a little-endian 32-bit integer. A table starts with the numbers that Header lists, followed
 * by the offset of each entry. An entry is a list of numbers, some of which are offsets of further data in
 * the table.
 */
export enum Header {
  Count,
  /**
   * The size of the largest entry, for reserving room on the heap. For mazes, it is the number of junctions.
   */
  Largest,
  /** The offset and the length of the entries' names, which are a list of words. */
  NamesStart,
  NamesLength,
  FirstEntry,
}

export function numberAt(table: Buffer, index: number): number {
  return table.getAt(4 * index, "i32")
}

export function namesIn(table: Buffer): string {
  const names = Buffer.alloc(numberAt(table, Header.NamesLength))
  names.blitAt(0, table, numberAt(table, Header.NamesStart), names.length)
  return names.toString()
}

/** Refills an existing object from an entry. It allocates nothing, because that could fragment the heap. */
export function readEntry(table: Buffer, index: number, into: object): void {
  readFields(table, numberAt(table, Header.FirstEntry + index), into)
}

/**
 * An entry has one number for each field of the object, in order, and one for each element of an array.
 * Buffer fields are skipped.
 */
function readFields(table: Buffer, at: number, into: object): number {
  const fields = into as Record<string, unknown>
  for (const key in fields) {
    const old = fields[key]
    if (Array.isArray(old)) {
      for (let item = 0; item < old.length; item++) old[item] = table.getAt(at + 4 * item, "i32")
      at += 4 * old.length
    } else if (typeof old !== "object") {
      const value = table.getAt(at, "i32")
      fields[key] = typeof old === "boolean" ? value !== 0 : value
      at += 4
    } else if (!(old instanceof Buffer)) at = readFields(table, at, old as object)
  }
  return at
}
