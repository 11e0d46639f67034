import { bytesOf, maskWhere, rowsOf } from "../../assets/pack"
import { COLOUR_LETTERS } from "../../assets/picture"
import type { Image } from "../../runtime"
import { CAR_ART } from "./car-art"
import { CAR_WIDTH } from "./layout"

const cars = CAR_ART.map(rowsOf)
const paints = cars.map((rows) => /[^.kwc]/.exec(rows.join(""))?.[0] ?? "k")

function layer(letterOf: (kind: number) => string): Image[] {
  return cars.map((rows, kind) => maskWhere(CAR_WIDTH, rows.length, (x, y) => rows[y][x] === letterOf(kind)))
}

/** For each car and column, which rows have a pixel. */
const columns = cars.flatMap((rows) =>
  Array.from({ length: CAR_WIDTH }, (_, x) => rows.map((row) => row[x] !== ".")),
)

export const CAR_BLACK = layer(() => "k")
export const CAR_WHITE = layer(() => "w")
export const CAR_BODY = layer((kind) => paints[kind])
export const CAR_COLOUR = bytesOf(paints.map((letter) => COLOUR_LETTERS.indexOf(letter)))
export const CAR_LENGTH = bytesOf(cars.map((rows) => rows.length))

/** The outlines: each column's first row, and the row after its last. */
export const CAR_TOP = bytesOf(columns.map((column) => column.indexOf(true)))
export const CAR_BOTTOM = bytesOf(columns.map((column) => column.lastIndexOf(true) + 1))
