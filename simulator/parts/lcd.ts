// An ST7789 controller behind the 240×135 glass of a Waveshare Pico-LCD-1.14.
import type { Wiring } from "../../wiring/wiring"
import type { Core } from "../core"

export const LCD_WIDTH = 240
export const LCD_HEIGHT = 135

/** A finished write to the controller's memory. The rectangle is on the glass, and may overhang it. */
export interface LcdWrite {
  startMicros: number
  /** When its last byte arrived. */
  micros: number
  x: number
  y: number
  width: number
  height: number
  bytes: number
}

enum Command {
  SoftwareReset = 0x01,
  SleepIn = 0x10,
  SleepOut = 0x11,
  InversionOff = 0x20,
  InversionOn = 0x21,
  DisplayOff = 0x28,
  DisplayOn = 0x29,
  ColumnAddress = 0x2a,
  RowAddress = 0x2b,
  MemoryWrite = 0x2c,
  MemoryAccess = 0x36,
  PixelFormat = 0x3a,
}

const ACCESS = { mirrorRows: 0x80, mirrorColumns: 0x40, exchange: 0x20, blueFirst: 0x08 }
const RAM = { columns: 240, rows: 320 }
/** The glass lies on its side: its x runs along the memory's rows, and its y against the columns. */
const GLASS = { firstRow: 40, topColumn: 186 }
const RGB565_FORMAT = 5

// Memory is kept turned like the glass, so the picture is a plain window on it.
const RAM_LEFT = GLASS.firstRow
const RAM_TOP = RAM.columns - 1 - GLASS.topColumn

const powerOnState = (): Record<"access" | "format", number> &
  Record<"awake" | "on" | "inverted", boolean> => ({
  access: 0,
  format: 6,
  awake: false,
  on: false,
  inverted: false,
})

export class Lcd {
  private readonly ram = new Uint16Array(RAM.columns * RAM.rows)
  private readonly picture = new Uint16Array(LCD_WIDTH * LCD_HEIGHT)
  private pictureIsStale = true
  private readonly listeners = new Set<(write: LcdWrite) => void>()
  private state = powerOnState()
  private columns = [0, RAM.columns - 1]
  private rows = [0, RAM.rows - 1]
  private command: Command | undefined
  private parameters: number[] = []
  private cursor = { column: 0, row: 0 }
  private halfPixel: number | undefined
  private write = { startMicros: 0, micros: 0, bytes: 0 }

  /** With no `pins` it stays dark. */
  constructor(
    private readonly core: Core,
    private readonly pins: Wiring["lcd"],
  ) {
    if (!pins) return
    core.onSpi((bytes) => {
      if (core.level(pins.cs)) return
      if (core.level(pins.dc)) this.receiveData(bytes)
      else bytes.forEach((command) => this.receiveCommand(command))
      this.pictureIsStale = true
    })
    core.onLevel(pins.cs, (high) => high && this.finishWrite())
    if (pins.reset !== undefined) core.onLevel(pins.reset, (high) => high || this.reset())
    if (pins.backlight !== undefined) core.onLevel(pins.backlight, () => (this.pictureIsStale = true))
  }

  /** What the eye sees now: RGB565, row by row. The array is reused, so copy it to keep it. */
  get pixels(): Uint16Array {
    if (this.pictureIsStale) this.redraw()
    return this.picture
  }

  pixel(x: number, y: number): number {
    return this.isLit() ? this.shown(this.ram[(RAM_TOP + y) * RAM.rows + RAM_LEFT + x]) : 0
  }

  /** Returns a function that ends the subscription. */
  onWrite(listener: (write: LcdWrite) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  isLit(): boolean {
    const backlight = this.pins?.backlight
    return this.state.awake && this.state.on && (backlight === undefined || this.core.level(backlight))
  }

  /** This glass shows true colours only with the controller's inversion on. */
  private shown(stored: number): number {
    const colour = this.state.inverted ? stored : stored ^ 0xffff
    return this.state.access & ACCESS.blueFirst
      ? (colour >> 11) | (colour & 0x07e0) | ((colour & 0x1f) << 11)
      : colour
  }

  private redraw(): void {
    const { picture } = this
    this.pictureIsStale = false
    if (!this.isLit()) return void picture.fill(0)
    for (let y = 0; y < LCD_HEIGHT; y++) {
      const start = (RAM_TOP + y) * RAM.rows + RAM_LEFT
      picture.set(this.ram.subarray(start, start + LCD_WIDTH), y * LCD_WIDTH)
    }
    if (this.shown(1) !== 1) picture.set(picture.map((stored) => this.shown(stored)))
  }

  private reset(): void {
    this.state = powerOnState()
    this.columns = [0, RAM.columns - 1]
    this.rows = [0, RAM.rows - 1]
    this.pictureIsStale = true
  }

  private receiveCommand(command: Command): void {
    this.finishWrite()
    this.command = command
    this.parameters = []
    if (command === Command.SoftwareReset) this.reset()
    if (command === Command.SleepIn || command === Command.SleepOut)
      this.state.awake = command === Command.SleepOut
    if (command === Command.DisplayOff || command === Command.DisplayOn)
      this.state.on = command === Command.DisplayOn
    if (command === Command.InversionOff || command === Command.InversionOn) {
      this.state.inverted = command === Command.InversionOn
    }
    if (command === Command.MemoryWrite) {
      this.cursor = { column: this.columns[0], row: this.rows[0] }
      this.halfPixel = undefined
      this.write.startMicros = this.core.now()
    }
  }

  private receiveData(bytes: Uint8Array): void {
    if (this.command === Command.MemoryWrite) return this.receivePixels(bytes)
    const { parameters } = this
    parameters.push(...bytes.subarray(0, 4 - parameters.length))
    const span = [(parameters[0] << 8) | parameters[1], (parameters[2] << 8) | parameters[3]]
    if (this.command === Command.MemoryAccess) this.state.access = parameters[0]
    if (this.command === Command.PixelFormat) this.state.format = parameters[0] & 7
    if (this.command === Command.ColumnAddress && parameters.length === 4) this.columns = span
    if (this.command === Command.RowAddress && parameters.length === 4) this.rows = span
  }

  private receivePixels(bytes: Uint8Array): void {
    if (this.state.format !== RGB565_FORMAT) return
    this.write.bytes += bytes.length
    this.write.micros = this.core.now()
    if (this.halfPixel !== undefined) bytes = Uint8Array.of(this.halfPixel, ...bytes)
    this.halfPixel = bytes.length & 1 ? bytes[bytes.length - 1] : undefined

    const { cursor, columns, rows } = this
    for (let at = 0; at + 1 < bytes.length;) {
      const count = Math.min(Math.max(columns[1] - cursor.column + 1, 1), (bytes.length - at) >> 1)
      this.storeRun(bytes, at, count)
      at += 2 * count
      cursor.column += count
      if (cursor.column <= columns[1]) continue
      cursor.column = columns[0]
      cursor.row = cursor.row < rows[1] ? cursor.row + 1 : rows[0]
    }
  }

  /** Stores pixels along the cursor's row, and drops those outside the memory. */
  private storeRun(bytes: Uint8Array, from: number, count: number): void {
    const { ram } = this
    const { column, row } = this.cursor
    const exchanged = this.state.access & ACCESS.exchange
    if (row >= (exchanged ? RAM.columns : RAM.rows)) return
    const end = from + 2 * Math.min(count, (exchanged ? RAM.rows : RAM.columns) - column)
    let address = this.address(column, row)
    const step = this.address(column + 1, row) - address
    for (let at = from; at < end; at += 2, address += step) ram[address] = (bytes[at] << 8) | bytes[at + 1]
  }

  private address(column: number, row: number): number {
    const { access } = this.state
    const across = access & ACCESS.exchange ? row : column
    const along = access & ACCESS.exchange ? column : row
    const y = access & ACCESS.mirrorColumns ? across : RAM.columns - 1 - across
    return y * RAM.rows + (access & ACCESS.mirrorRows ? RAM.rows - 1 - along : along)
  }

  private finishWrite(): void {
    if (this.write.bytes === 0) return
    const { columns, rows } = this
    // A write may stop short of its window's end.
    const rowsWritten = Math.ceil(this.write.bytes / 2 / (columns[1] - columns[0] + 1))
    const lastRow = Math.min(rows[1], rows[0] + rowsWritten - 1)
    const corners = [this.address(columns[0], rows[0]), this.address(columns[1], lastRow)]
    const xs = corners.map((address) => (address % RAM.rows) - RAM_LEFT)
    const ys = corners.map((address) => Math.floor(address / RAM.rows) - RAM_TOP)
    const [width, height] = [xs, ys].map(([a, b]) => Math.abs(a - b) + 1)
    const finished = { ...this.write, x: Math.min(...xs), y: Math.min(...ys), width, height }
    this.write.bytes = 0
    this.listeners.forEach((listener) => listener(finished))
  }
}

/** Expands RGB565 to the bytes of a canvas or a PNG. */
export function toRgba(pixels: Uint16Array): Uint8ClampedArray<ArrayBuffer> {
  const rgba = new Uint8ClampedArray(pixels.length * 4)
  for (let index = 0, at = 0; index < pixels.length; index++) {
    rgba[at++] = ((pixels[index] >> 11) * 255) / 31
    rgba[at++] = (((pixels[index] >> 5) & 63) * 255) / 63
    rgba[at++] = ((pixels[index] & 31) * 255) / 31
    rgba[at++] = 255
  }
  return rgba
}
