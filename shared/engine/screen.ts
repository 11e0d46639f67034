import { bound, bytes, image } from "../runtime"

export const WIDTH = 240
export const HEIGHT = 135
/** A column is 136 four-bit pixels, even rows in the low bits; the last one is off the panel. */
export const COLUMN_BYTES = 68
export const STRIP_WIDTH = 8
export const ALL_STRIPS = 0x3fffffff

export enum Colour {
  Black,
  White,
  Red,
  Pink,
  Orange,
  Yellow,
  Sand,
  Brown,
  Green,
  Forest,
  Cyan,
  Blue,
  Navy,
  Purple,
  Slate,
  Grey,
}

/** The screen's memory. Whole columns are contiguous, so `blitAt` and `fillAt` paint them fastest. */
export const frame = bytes(WIDTH * COLUMN_BYTES)
export const screen = image(WIDTH, COLUMN_BYTES * 2, 4, frame, 0)

export const copyToFrame = bound(frame, frame.blitAt)
export const paintMask = bound(screen, screen.drawTransparentImage)

/** A bit for each full-height strip that these on-screen columns touch. Only those go to the LCD. */
export function strips(x: number, width: number): number {
  return (2 << ((x + width - 1) >> 3)) - (1 << (x >> 3))
}
