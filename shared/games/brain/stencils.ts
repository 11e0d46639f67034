// Ways to build this game's pictures. Only data files use them, so they take no code on the board.
import { rowsOf } from "../../assets/pack"
import { COLOUR_LETTERS, type Part, picture, stencil } from "../../assets/picture"
import { SMALL_FONT } from "../../engine/font.data"
import { FIRST_GLYPH, GLYPH_WIDTH } from "../../engine/picture-format"
import type { Colour } from "../../engine/screen"
import type { Bytes } from "../../runtime"

/** A line of text as one mask: six times the bytes, but quick enough to draw in a moving frame. */
export function lettering(line: string, left: number, top: number, colour: Colour): Part {
  return stencil([left, top, line.length * GLYPH_WIDTH, 8], colour, (x, y) => {
    const glyph = line.charCodeAt(Math.floor(x / GLYPH_WIDTH)) - FIRST_GLYPH
    return ((SMALL_FONT[glyph * GLYPH_WIDTH + (x % GLYPH_WIDTH)] >> y) & 1) === 1
  })
}

/**
 * Text art for `drawSticker`: twice the size, with its diagonals smoothed, and a pixel left on every side
 * for the outline. The first mask is the whole shape, in the colour that would take the most bytes.
 */
export function sticker(art: string, left = 0, top = 0): Bytes {
  const rows = rowsOf(art)
  const source = (x: number, y: number): string => rows[y]?.[x] ?? "."
  // Each quarter of a pixel takes the colour of its two outer neighbours where they form a corner.
  const letterAt = (x: number, y: number): string => {
    const [column, row] = [x >> 1, y >> 1]
    const [dx, dy] = [x & 1 ? 1 : -1, y & 1 ? 1 : -1]
    const beside = source(column + dx, row)
    const isCorner =
      beside === source(column, row + dy) &&
      beside !== source(column - dx, row) &&
      beside !== source(column, row - dy)
    return isCorner ? beside : source(column, row)
  }
  const layer = (letter: string, isSet = (found: string): boolean => found === letter): Part =>
    stencil(
      [left + 1, top + 1, rows[0].length * 2, rows.length * 2],
      COLOUR_LETTERS.indexOf(letter),
      (x, y) => isSet(letterAt(x, y)),
    )
  const [base, ...details] = [...new Set(rows.join("").replaceAll(".", ""))].sort(
    (first, second) => layer(second).length - layer(first).length,
  )
  return picture(
    layer(base, (found) => found !== "."),
    ...details.map((letter) => layer(letter)),
  )
}
