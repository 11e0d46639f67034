type Format = "u8" | "i8" | "u16" | "i16" | "i32"

const SIZES: Record<Format, number> = { u8: 1, i8: 1, u16: 2, i16: 2, i32: 4 }

/** DeviceScript's `Buffer`, for Node and the browser. */
export class Bytes extends Uint8Array {
  blitAt(at: number, source: Uint8Array | string, from: number, length: number): void {
    const data = typeof source === "string" ? new TextEncoder().encode(source) : source
    if (at < 0 || from < 0 || at >= this.length) return
    this.set(data.subarray(from, from + Math.min(length, this.length - at)), at)
  }

  fillAt(at: number, length: number, value: number): void {
    if (at >= 0) this.fill(value, at, at + length)
  }

  getAt(at: number, format: Format): number {
    const spareBits = 32 - 8 * SIZES[format]
    let value = 0
    for (let index = SIZES[format] - 1; index >= 0; index--) value = (value << 8) | this[at + index]
    return format[0] === "i" ? (value << spareBits) >> spareBits : value
  }

  /** Clamps to the format's range, as the board does; `bytes[at] = value` wraps. */
  setAt(at: number, format: Format, value: number): void {
    const range = 2 ** (8 * SIZES[format])
    const least = format[0] === "i" ? -range / 2 : 0
    const clamped = Math.min(Math.max(value, least), least + range - 1)
    for (let index = 0; index < SIZES[format]; index++) this[at + index] = clamped >> (8 * index)
  }
}
