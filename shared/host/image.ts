import type { Bytes } from "./bytes"

/** The working part of DeviceScript's `Image`, with the same memory layout, for Node and the browser. */
export class Image {
  private readonly stride: number

  constructor(
    readonly width: number,
    readonly height: number,
    readonly bpp: 1 | 4,
    readonly buffer: Bytes,
    private readonly offset: number,
  ) {
    this.stride = bpp === 1 ? (height + 7) >> 3 : ((height + 7) >> 3) * 4
    if (width <= 0 || height <= 0 || offset < 0 || offset + width * this.stride > buffer.length) {
      throw new RangeError(`A ${width}×${height} image at ${offset} does not fit its ${buffer.length} bytes`)
    }
  }

  get(x: number, y: number): number {
    if (!this.contains(x, y)) return 0
    const bit = y * this.bpp
    return (this.buffer[this.offset + x * this.stride + (bit >> 3)] >> (bit & 7)) & ((1 << this.bpp) - 1)
  }

  set(x: number, y: number, colour: number): void {
    if (!this.contains(x, y)) return
    const bit = y * this.bpp
    const at = this.offset + x * this.stride + (bit >> 3)
    const field = ((1 << this.bpp) - 1) << (bit & 7)
    this.buffer[at] = (this.buffer[at] & ~field) | ((colour << (bit & 7)) & field)
  }

  fill(colour: number): void {
    this.fillRect(0, 0, this.width, this.height, colour)
  }

  fillRect(x: number, y: number, width: number, height: number, colour: number): void {
    // The board paints a stray line or nothing for these, depending on where they are.
    if (width < 0 || height < 0) throw new RangeError(`A rectangle cannot be ${width}×${height}`)
    const perByte = 8 / this.bpp
    const pattern = (colour & ((1 << this.bpp) - 1)) * (this.bpp === 4 ? 0x11 : 0xff)
    const bottom = Math.min(y + height, this.height)
    for (let column = Math.max(x, 0); column < Math.min(x + width, this.width); column++) {
      const start = this.offset + column * this.stride
      for (let row = Math.max(y, 0); row < bottom;) {
        const wholeBytes = row % perByte ? 0 : Math.floor((bottom - row) / perByte)
        if (wholeBytes) this.buffer.fillAt(start + row / perByte, wholeBytes, pattern)
        else this.set(column, row, colour)
        row += wholeBytes * perByte || 1
      }
    }
  }

  /** Paints `colour` wherever the one-bit `mask` is set. */
  drawTransparentImage(mask: Image, x: number, y: number, colour: number): void {
    for (let column = 0; column < mask.width; column++) {
      for (let row = 0; row < mask.height; row++) {
        if (mask.get(column, row)) this.set(x + column, y + row, colour)
      }
    }
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height
  }
}
