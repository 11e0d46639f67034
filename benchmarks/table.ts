/** Lines cells up. `alignment` has an "l" or an "r" for each column. */
export function columns(alignment: string, rows: string[][]): string {
  const widths = [...alignment].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)))
  const pad = (cell: string, column: number): string =>
    alignment[column] === "r" ? cell.padStart(widths[column]) : cell.padEnd(widths[column])
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n")
}
