// Reads California Drive off the LCD's pixels, knowing only the art and the font.
import { RGB565 } from "../../link/mirror"
import { rowsOf } from "../../shared/assets/pack"
import { COLOUR_LETTERS } from "../../shared/assets/picture"
import { BIG_FONT } from "../../shared/engine/font.data"
import { FIRST_GLYPH } from "../../shared/engine/picture-format"
import { HEIGHT } from "../../shared/engine/screen"
import { CAR_ART } from "../../shared/games/drive/car-art"
import { BACK_Y, FRONT_Y, LANE_WIDTH, ROAD_X } from "../../shared/games/drive/layout"
import { image } from "../../shared/runtime"

const range = (length) => [...Array(length).keys()]

const CARS = CAR_ART.map(rowsOf).map((rows) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === "." ? [] : [[x, y, RGB565[COLOUR_LETTERS.indexOf(letter)]]])),
  ),
)

/** A car may hang over the top or the bottom, but some rows of it must show. */
function carIsAt(lcd, kind, left, top) {
  let seen = 0
  for (const [x, y, colour] of CARS[kind]) {
    if (top + y < 0 || top + y >= HEIGHT) continue
    if (lcd.pixel(left + x, top + y) !== colour) return false
    seen++
  }
  return seen > 40
}

/** Where the player's car is, with a fraction for the lane during a swerve. */
export function seePlayer(lcd) {
  for (let top = BACK_Y; top >= FRONT_Y; top -= 2) {
    const aside = range(2 * LANE_WIDTH + 1).find((aside) => carIsAt(lcd, 0, ROAD_X + aside, top))
    if (aside !== undefined) return { lane: aside / LANE_WIDTH, top }
  }
}

export function seeTraffic(lcd) {
  const cars = []
  for (let lane = 0; lane < 3; lane++) {
    for (let top = -24; top < HEIGHT; top++) {
      const kind = [1, 2, 3, 4, 5].find((kind) => carIsAt(lcd, kind, ROAD_X + lane * LANE_WIDTH, top))
      if (kind) cars.push({ kind, lane, top })
    }
  }
  return cars
}

/** Whether large letters stand at this place, in any colour on a plain background. */
export function seesText(lcd, words, left, top) {
  const background = lcd.pixel(left + words.length * 12 - 1, top)
  return [...words].every((letter, index) => {
    const glyph = image(12, 16, 1, BIG_FONT, (letter.charCodeAt(0) - FIRST_GLYPH) * 24)
    const isInk = (x, y) => lcd.pixel(left + index * 12 + x, top + y) !== background
    return range(12).every((x) => range(14).every((y) => isInk(x, y) === (glyph.get(x, y) === 1)))
  })
}

export const seesCentred = (lcd, words, centre, top) => seesText(lcd, words, centre - words.length * 6, top)

/** One of the panel's numbers. */
export function seeReadout(lcd, top) {
  const digits = [184, 196, 208, 220].map((left) =>
    [..." 0123456789"].find((digit) => seesText(lcd, digit, left, top)),
  )
  return parseInt(digits.map((digit) => digit ?? "?").join(""))
}

/** The pixels of some whole columns, to tell whether they move. */
export const columns = (lcd, left, width) =>
  range(width * HEIGHT)
    .map((at) => lcd.pixel(left + (at % width), Math.floor(at / width)))
    .join()
