// The few native objects that shared code uses. The firmware build swaps this file for
// devices/runtime.ts, where the same names are DeviceScript's own and cost no wrapper call.
import { Bytes } from "./host/bytes"
import { Image } from "./host/image"

export type { Bytes, Image }

export function bytes(length: number): Bytes {
  return new Bytes(length)
}

/** A view of `data` as pixels, a column at a time. One-bit images are masks. */
export function image(width: number, height: number, bits: 1 | 4, data: Bytes, offset: number): Image {
  return new Image(width, height, bits, data, offset)
}

/** Whole-number division, rounded towards zero. The RP2040 has no floating-point unit. */
export function idiv(dividend: number, divisor: number): number {
  return (dividend / divisor) | 0
}

export const imul = Math.imul

/** `bound(frame, frame.blitAt)` saves looking the method up at every call, which is a third of its cost. */
export function bound<Method>(owner: unknown, method: Method): Method {
  return (method as () => unknown).bind(owner) as Method
}
