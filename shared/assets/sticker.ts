import { Colour } from "../engine/screen"
import { rowsOf } from "./pack"
import { COLOUR_LETTERS, type Part, picture, stencil } from "./picture"

/**
 * Text art at twice the size, with its diagonals smoothed and a black outline, so that it shows on any
 * background. The outline adds a pixel on every side.
 */
export function sticker(art: string, left = 0, top = 0): Part {
  const rows = rowsOf(art)
  const source = (x: number, y: number): string => rows[y]?.[x] ?? "."
  // Each quarter of a pixel takes the colour of its two outer neighbours where they form a corner.
  const letterAt = (x: number, y: number): string => {
    const [column, row] = [(x - 1) >> 1, (y - 1) >> 1]
    const [dx, dy] = [x & 1 ? -1 : 1, y & 1 ? -1 : 1]
    const beside = source(column + dx, row)
    const isCorner =
      beside === source(column, row + dy) &&
      beside !== source(column - dx, row) &&
      beside !== source(column, row - dy)
    return isCorner ? beside : source(column, row)
  }
  const box: [number, number, number, number] = [left, top, rows[0].length * 2 + 2, rows.length * 2 + 2]
  const nearArt = (x: number, y: number): boolean =>
    [-1, 0, 1].some((step) => letterAt(x + step, y) !== "." || letterAt(x, y + step) !== ".")
  const letters = [...new Set(rows.join(""))].filter((letter) => letter !== "." && letter !== "k")
  return picture(
    stencil(box, Colour.Black, nearArt),
    ...letters.map((letter) => {
      const colour = COLOUR_LETTERS.indexOf(letter)
      if (colour < 0) throw new Error(`"${letter}" is not a colour; use a dot or one of ${COLOUR_LETTERS}`)
      return stencil(box, colour, (x, y) => letterAt(x, y) === letter)
    }),
  )
}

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
