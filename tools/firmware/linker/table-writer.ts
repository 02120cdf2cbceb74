/** Writes the self-describing tables that src/tables/table.ts reads. */
import { Header } from "../../../src/tables/table"
import { UserError } from "../../support/errors"

/** The VM reads nothing past this index of a buffer. */
const LONGEST_TABLE = 57_344

/** Joins names into the list of words that src/storage/words.ts reads. */
export function words(names: string[]): string {
  return names.map((name) => `${name.toUpperCase()}|`).join("")
}

/** Refuses a table that is too long. `kind` names what it holds, for the message. */
function checkLength(kind: string, length: number): void {
  if (length > LONGEST_TABLE)
    throw new UserError(
      `there are too many ${kind}. Their table is ${Math.ceil((100 * length) / LONGEST_TABLE) - 100}% too large for the firmware, so leave some of them out`,
    )
}

/** Collects the bytes of a table. */
export class TableBytes {
  private readonly parts: Uint8Array[] = []

  /** `length` leaves room for a header. */
  constructor(private length = 0) {}

  /** Adds bytes, and returns their offset in the table. */
  add(bytes: Uint8Array): number {
    this.parts.push(bytes)
    this.length += bytes.length
    return this.length - bytes.length
  }

  finish(kind: string, header: Uint8Array = Buffer.alloc(0)): Buffer {
    checkLength(kind, this.length)
    return Buffer.concat([header, ...this.parts])
  }
}

function numberBytes(numbers: number[]): Buffer {
  return Buffer.from(Int32Array.from(numbers).buffer)
}

/**
 * The entry's numbers, in the order of the blank entry's fields. A list that is shorter than the blank
 * entry's ends in zeros.
 */
function numbersOf(blank: unknown, entry: unknown): number[] {
  if (blank instanceof Uint8Array) return []
  if (typeof blank !== "object") return [Number(entry ?? 0)]
  return Object.entries(blank!).flatMap(([key, field]) =>
    numbersOf(field, (entry as Record<string, unknown>)[key]),
  )
}

/** `blank` gives the order of an entry's fields. Header.Largest explains `largest`. */
export function writeTable<Item extends { name: string }, Entry extends object>(
  kind: string,
  items: Item[],
  blank: Entry,
  entryOf: (item: Item, index: number, bytes: TableBytes) => Entry,
  largest = 0,
): Buffer {
  const bytes = new TableBytes(4 * (Header.FirstEntry + items.length))
  const names = Buffer.from(words(items.map(({ name }) => name)))
  const header: number[] = []
  header[Header.Count] = items.length
  header[Header.Largest] = largest
  header[Header.NamesStart] = bytes.add(names)
  header[Header.NamesLength] = names.length
  items.forEach((item, index) => {
    header[Header.FirstEntry + index] = bytes.add(numberBytes(numbersOf(blank, entryOf(item, index, bytes))))
  })
  return bytes.finish(kind, numberBytes(header))
}
