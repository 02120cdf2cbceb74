/** Reads pictures from text. A block is a line of names, and then the rows of their pictures side by side. */
import { Bitmap } from "../../support/bitmap"
import { Fault, Findings, quoted, withoutFaults } from "../../support/errors"
import { assetFile, Line, linesWithoutComments, TextFile } from "../text-file"

export interface Drawing {
  name: string
  bitmap: Bitmap
  /** Where the picture starts in its file, for messages. `rowLines` has the line of each row. */
  place: Omit<Fault, "message">
  rowLines?: number[]
}

function blocksOf(file: TextFile): Line[][] {
  const blocks: Line[][] = [[]]
  for (const line of linesWithoutComments(file)) {
    if (line.text) blocks.at(-1)!.push(line)
    else blocks.push([])
  }
  return blocks.filter((block) => block.length)
}

function commonest(numbers: number[]): number {
  const countOf = (wanted: number): number => numbers.filter((number) => number === wanted).length
  return [...new Set(numbers)].reduce((best, number) => (countOf(number) > countOf(best) ? number : best))
}

function readBlock([heading, ...lines]: Line[], file: string, { faults }: Findings): Drawing[] {
  const names = heading.text.split(/\s+/)
  // Word processors and phones turn three dots into one character.
  const rows = lines.map(({ text }) => text.replaceAll("…", "...").split(/\s+/))
  const place = { file, line: heading.line }
  const broken = lines.filter((_, y) => rows[y].length !== names.length)
  for (const { line } of broken) {
    const message = `this line needs one row for each of ${quoted(names.join(" "))}, with spaces between them. Write . for a see-through pixel`
    faults.push({ file, line, message })
  }
  if (!rows.length)
    faults.push({
      ...place,
      message: `${quoted(heading.text)} has no rows under it. A blank line ends a picture`,
    })
  if (broken.length || !rows.length) return []
  return names.flatMap((name, index) => {
    const own = rows.map((row) => row[index])
    const width = commonest(own.map((row) => row.length))
    const uneven = [...own.keys()].filter((y) => own[y].length !== width)
    for (const y of uneven) {
      const message = `this row of ${quoted(name)} has ${own[y].length} pixels, and the others have ${width}`
      faults.push({ file, line: lines[y].line, message })
    }
    const rowLines = lines.map(({ line }) => line)
    return uneven.length ? [] : [{ name, bitmap: Bitmap.fromRows(own), place, rowLines }]
  })
}

export function readDrawings(file: TextFile, findings: Findings): Drawing[] {
  return blocksOf(file).flatMap((block) => readBlock(block, file.path, findings))
}

/** The pictures in one of Dotcade's own files, by name. */
export function builtInPictures(name: string): Map<string, Bitmap> {
  const drawings = withoutFaults((findings) => readDrawings(assetFile(name), findings))
  return new Map(drawings.map((drawing) => [drawing.name, drawing.bitmap]))
}
