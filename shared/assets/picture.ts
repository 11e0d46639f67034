// Builds pictures for `drawPicture`. Only data files use this: it runs when the firmware is built.
import { GLYPH_WIDTH, Shape } from "../engine/picture-format"
import type { Colour } from "../engine/screen"
import type { Bytes } from "../runtime"
import { bytesOf, maskWhere, rowsOf } from "./pack"

/**
 * The letter for each `Colour` in text art: blacK, White, Red, Pink, Orange, Yellow, Sand, browN, Green,
 * Forest, Cyan, Blue, naVy, pUrple, Dark slate, grEy. A dot is transparent.
 */
export const COLOUR_LETTERS = "kwrpoysngfcbvude"
export const LINE_HEIGHT = 10

export type Part = ArrayLike<number>

export function picture(...parts: Part[]): Bytes {
  return bytesOf(parts.flatMap((part) => Array.from(part)))
}

function shape(kind: Shape, colour: Colour, box: number[], data: Iterable<number> = []): number[] {
  if (!box.every((value) => Number.isInteger(value) && value >= 0 && value <= 255)) {
    throw new Error(`A shape's place and size must be whole numbers from 0 to 255, not ${box.join(", ")}`)
  }
  return [kind * 16 + colour, ...box, ...data]
}

export function rectangle(x: number, y: number, width: number, height: number, colour: Colour): Part {
  return shape(Shape.Rectangle, colour, [x, y, width, height])
}

/** A rectangle with its corners taken off. */
export function panel(x: number, y: number, width: number, height: number, colour: Colour): Part {
  return picture(
    rectangle(x + 1, y, width - 2, height, colour),
    rectangle(x, y + 1, width, height - 2, colour),
  )
}

/** Whatever `isSet` picks out of a box, cropped to fit. */
export function stencil(
  [x, y, width, height]: [number, number, number, number],
  colour: Colour,
  isSet: (x: number, y: number) => boolean,
): Part {
  const columns = [...Array(width).keys()]
  const rows = [...Array(height).keys()]
  const usedColumns = columns.filter((column) => rows.some((row) => isSet(column, row)))
  const usedRows = rows.filter((row) => columns.some((column) => isSet(column, row)))
  if (usedColumns.length === 0) return []
  const [left, top] = [usedColumns[0], usedRows[0]]
  const size = [Math.max(...usedColumns) - left + 1, Math.max(...usedRows) - top + 1]
  const mask = maskWhere(size[0], size[1], (column, row) => isSet(left + column, top + row))
  return shape(Shape.Mask, colour, [x + left, y + top, ...size], mask.buffer)
}

export function disc(centreX: number, centreY: number, radius: number, colour: Colour): Part {
  const box = radius * 2
  return stencil(
    [centreX - radius, centreY - radius, box, box],
    colour,
    (x, y) => Math.hypot(x + 0.5 - radius, y + 0.5 - radius) <= radius,
  )
}

/** Text art, as one mask for each colour: the runtime cannot draw four-bit sprites. */
export function sprite(art: string, x = 0, y = 0, scale = 1): Part {
  const rows = rowsOf(art)
  const letters = [...new Set(rows.join(""))].filter((letter) => letter !== ".")
  return picture(
    ...letters.map((letter) => {
      const colour = COLOUR_LETTERS.indexOf(letter)
      if (colour < 0) throw new Error(`"${letter}" is not a colour; use a dot or one of ${COLOUR_LETTERS}`)
      return stencil(
        [x, y, rows[0].length * scale, rows.length * scale],
        colour,
        (column, row) => rows[Math.floor(row / scale)][Math.floor(column / scale)] === letter,
      )
    }),
  )
}

/** Lines of ASCII. Size 2 has no lower case. */
export function text(words: string, x: number, y: number, colour: Colour, size: 1 | 2 = 1): Part {
  return picture(
    ...words.split("\n").map((line, index) => {
      if (!(size === 1 ? /^[ -~]*$/ : /^[ -Z]*$/).test(line))
        throw new Error(`The font cannot show "${line}"`)
      if (x + line.length * GLYPH_WIDTH * size > 241) throw new Error(`"${line}" runs off the screen`)
      const box = [x, y + index * LINE_HEIGHT * size, line.length, size]
      return shape(Shape.Text, colour, box, new TextEncoder().encode(line))
    }),
  )
}

export function centred(line: string, centre: number, y: number, colour: Colour, size: 1 | 2 = 1): Part {
  return text(line, centre - (line.length * GLYPH_WIDTH * size) / 2, y, colour, size)
}
