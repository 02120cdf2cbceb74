/** Formats rows as a table, with the first column aligned left and the others right. */
export function table(rows: (string | number)[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)))
  const pad = (cell: string | number, column: number): string =>
    column ? String(cell).padStart(widths[column]) : String(cell).padEnd(widths[column])
  return rows.map((row) => row.map(pad).join("  ")).join("\n")
}
