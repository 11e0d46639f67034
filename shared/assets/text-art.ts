import { rowsOf } from "./pack"

export function mirrored(art: string): string {
  return rowsOf(art)
    .map((row) => [...row].reverse().join(""))
    .join("\n")
}

/** Splits art that is drawn side by side, with a space between the pieces. */
export function sideBySide(sheet: string): string[] {
  const rows = rowsOf(sheet).map((row) => row.split(" "))
  return rows[0].map((_, piece) => rows.map((row) => row[piece]).join("\n"))
}
