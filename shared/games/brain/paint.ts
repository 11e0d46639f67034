// Drawing that spares the flash: outlines, frames and repeats are made on the board and not stored.
import { drawPicture } from "../../engine/draw"
import { COLUMN_BYTES, Colour, copyToFrame, frame, paintMask, screen } from "../../engine/screen"
import { Bytes, image } from "../../runtime"

/** A picture with a black outline round its first mask, so that it shows on any background. */
export function drawSticker(sticker: Bytes, x: number, y: number): void {
  const shape = image(sticker[3], sticker[4], 1, sticker, 5)
  const left = x + sticker[1]
  const top = y + sticker[2]
  for (let side = -1; side < 2; side += 2) {
    paintMask(shape, left + side, top, Colour.Black)
    paintMask(shape, left, top + side, Colour.Black)
  }
  drawPicture(sticker, x, y)
}

/** A pair of square brackets whose ends are `arm` long. */
export function drawBrackets(
  x: number,
  y: number,
  width: number,
  height: number,
  arm: number,
  colour: Colour,
): void {
  for (let side = 0; side < 2; side++) {
    const armX = x + side * (width - arm)
    screen.fillRect(x + side * (width - 3), y, 3, height, colour)
    screen.fillRect(armX, y, arm, 3, colour)
    screen.fillRect(armX, y + height - 3, arm, 3, colour)
  }
}

/** Fills the screen with copies of its first `columns`. */
export function repeatAcross(columns: number): void {
  for (let done = columns * COLUMN_BYTES; done < frame.length; done *= 2) copyToFrame(done, frame, 0, done)
}
