import { Bytes } from "../runtime"
import { COLUMN_BYTES, copyToFrame } from "./screen"

/**
 * Paints full-colour scenery from `band()`, scrolled down by twice `scroll` pixels, in a single copy. What
 * runs off the bottom of one column comes in at the top of the next, so the picture sways a pixel sideways
 * once per screen: good for leaves and water, bad for straight lines.
 */
export function drawBand(band: Bytes, x: number, scroll: number): void {
  copyToFrame(x * COLUMN_BYTES, band, COLUMN_BYTES - (scroll % COLUMN_BYTES), band.length - COLUMN_BYTES)
}
