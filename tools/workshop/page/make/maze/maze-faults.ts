/** Where a maze's faults are, and how one is mended. */
import type { Fault } from "../../../../support/errors"
import type { Cell } from "../paint-grid"
import { SOLID } from "./maze-text"

const STEPS = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
]

/** The cells that pass the test and are joined to `first` by others that do. */
function regionFrom(first: Cell, test: (cell: Cell) => boolean): Cell[] {
  const cells = [first]
  for (const { x, y } of cells) {
    const around = STEPS.map(([across, down]) => ({ x: x + across, y: y + down }))
    cells.push(...around.filter((cell) => test(cell) && !cells.some((each) => isSameCell(each, cell))))
  }
  return cells
}

export function isSameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y
}

/** A fault points at one tile, but the whole of an open space or a cut-off corridor is to blame. Cells may repeat. */
export function cellsOfFault(rows: string[], { tile, kind }: Fault): Cell[] {
  const isOpen = ({ x, y }: Cell): boolean => !SOLID.includes(rows[y]?.[x] ?? "#")
  const squareAt = ({ x, y }: Cell): Cell[] =>
    [0, 1].flatMap((down) => [0, 1].map((across) => ({ x: x + across, y: y + down })))
  if (!tile || kind === "no dots") return []
  if (kind === "open space") return regionFrom(tile, (cell) => squareAt(cell).every(isOpen)).flatMap(squareAt)
  return kind === "unreachable" ? regionFrom(tile, isOpen) : [tile]
}

export function repaired(text: string, { line, lines }: Required<Fault>["repair"]): string {
  return text
    .split("\n")
    .toSpliced(line - 1, lines.length, ...lines)
    .join("\n")
}
