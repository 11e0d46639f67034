// Builds bands for `drawBand`. Only data files use this: it runs when the firmware is built.
import { COLUMN_BYTES, type Colour } from "../engine/screen"
import { type Bytes, bytes, image } from "../runtime"
import { rowsOf } from "./pack"
import { COLOUR_LETTERS } from "./picture"

export const BAND_HEIGHT = COLUMN_BYTES * 2

/** The colour at a pixel, or nothing to let the layer beneath show. */
export type Paint = (x: number, y: number) => Colour | undefined

/** Text art as a layer. Keep it clear of the band's top and bottom edges. */
export function stamp(art: string, left: number, top: number): Paint {
  const rows = rowsOf(art)
  return (x, y) => {
    const colour = COLOUR_LETTERS.indexOf(rows[y - top]?.[x - left] ?? ".")
    return colour < 0 ? undefined : colour
  }
}

/** A full-height piece of scenery, painted layer upon layer. It has a spare column, 0, for `drawBand`. */
export function band(width: number, ...layers: Paint[]): Bytes {
  const pixels = image(width + 1, BAND_HEIGHT, 4, bytes((width + 1) * COLUMN_BYTES), 0)
  for (let x = 0; x <= width; x++) {
    for (let y = 0; y < BAND_HEIGHT; y++) {
      for (const layer of layers) pixels.set(x, y, layer(x, y) ?? pixels.get(x, y))
    }
  }
  return pixels.buffer
}
