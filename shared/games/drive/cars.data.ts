import { band, stamp } from "../../assets/band"
import { bytesOf, maskWhere, rowsOf } from "../../assets/pack"
import { COLOUR_LETTERS } from "../../assets/picture"
import { Colour } from "../../engine/screen"
import type { Image } from "../../runtime"
import { CAR_ART } from "./car-art"
import { CAR_WIDTH } from "./layout"

const cars = CAR_ART.map(rowsOf)
const paints = cars.map((rows) => /[^.kwd]/.exec(rows.join(""))?.[0] ?? "k")

function layer(letterOf: (kind: number) => string): Image[] {
  return cars.map((rows, kind) => maskWhere(CAR_WIDTH, rows.length, (x, y) => rows[y][x] === letterOf(kind)))
}

/** The player's car at the top of a column of empty road. */
export const PLAYER = band(CAR_WIDTH, () => Colour.Slate, stamp(CAR_ART[0], 1, 0))

export const CAR_BLACK = layer(() => "k")
export const CAR_WHITE = layer(() => "w")
export const CAR_BODY = layer((kind) => paints[kind])
export const CAR_COLOUR = bytesOf(paints.map((letter) => COLOUR_LETTERS.indexOf(letter)))
export const CAR_LENGTH = bytesOf(cars.map((rows) => rows.length))

/** For each car and column, an i32 with a bit for each row that has a pixel. */
export const CAR_SHAPE = maskWhere(cars.length * CAR_WIDTH, 32, (x, y) => {
  return (cars[Math.floor(x / CAR_WIDTH)][y]?.[x % CAR_WIDTH] ?? ".") !== "."
}).buffer
