/** Rows as aligned text: the first column to the left, and the others to the right. */
export function table(rows: (string | number)[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)))
  const pad = (cell: string | number, column: number): string =>
    column ? String(cell).padStart(widths[column]) : String(cell).padEnd(widths[column])
  return rows.map((row) => row.map(pad).join("  ")).join("\n")
}
