import { Bytes, bytes, image } from "../runtime"
import { BIG_FONT, SMALL_FONT } from "./font.data"
import { longFrame, workedFor } from "./long-frame"
import { FIRST_GLYPH, GLYPH_WIDTH, Shape } from "./picture-format"
import { WIDTH, paintMask, screen } from "./screen"

const letters = bytes(WIDTH / GLYPH_WIDTH)
const line = bytes(WIDTH * 2)

// Gathering the glyphs and painting them in one go is several times quicker than the stock `print`.
function drawLetters(count: number, x: number, y: number, colour: number, size: number): void {
  const font = size === 1 ? SMALL_FONT : BIG_FONT
  const glyphBytes = GLYPH_WIDTH * size * size
  for (let index = 0; index < count; index++) {
    line.blitAt(index * glyphBytes, font, (letters[index] - FIRST_GLYPH) * glyphBytes, glyphBytes)
  }
  if (count) paintMask(image(count * GLYPH_WIDTH * size, 8 * size, 1, line, 0), x, y, colour)
  if (longFrame.underWay) workedFor(1 + (count >> 3))
}

/** One line of ASCII. Size 1 is 6×8 a letter; size 2 is 12×16, and has no lower case. */
export function drawText(text: string, x: number, y: number, colour: number, size: number): void {
  letters.blitAt(0, text, 0, text.length)
  drawLetters(text.length, x, y, colour, size)
}

export function drawCentred(text: string, centre: number, y: number, colour: number, size: number): void {
  drawText(text, centre - text.length * (GLYPH_WIDTH / 2) * size, y, colour, size)
}

/** Paints a picture from a data file with its top left corner at `x`, `y`. */
export function drawPicture(picture: Bytes, x: number, y: number): void {
  drawShapes(picture, x, y, 0, picture.length)
}

/** Paints the shapes of a picture that start from byte `at` and before `end`. Returns where it stopped. */
export function drawShapes(picture: Bytes, x: number, y: number, at: number, end: number): number {
  const counting = longFrame.underWay
  while (at < end) {
    if (counting) workedFor(1)
    const shape = picture[at] >> 4
    const colour = picture[at] & 15
    const left = x + picture[at + 1]
    const top = y + picture[at + 2]
    const width = picture[at + 3]
    const height = picture[at + 4]
    at += 5
    if (shape === Shape.Mask) {
      paintMask(image(width, height, 1, picture, at), left, top, colour)
      at += width * ((height + 7) >> 3)
    } else if (shape === Shape.Rectangle) {
      screen.fillRect(left, top, width, height, colour)
    } else {
      letters.blitAt(0, picture, at, width)
      drawLetters(width, left, top, colour, height)
      at += width
    }
  }
  return at
}
