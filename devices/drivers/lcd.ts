// An ST7789 behind a 240×135 panel. It is sent only the strips that changed.
import * as ds from "@devicescript/core"
import { PALETTE } from "../../shared/engine/palette.data"
import { COLUMN_BYTES, STRIP_WIDTH, WIDTH, frame } from "../../shared/engine/screen"
import { bound, bytes, image } from "../../shared/runtime"
import { millis, spiSendImage, spiXfer } from "../native"
import { waitUntil } from "../wait"
import { HAS_LCD, LCD_BACKLIGHT, LCD_DC, LCD_RESET } from "../wiring"

const SOFTWARE_RESET = hex`01`
const WAKE = hex`11`
const INVERT = hex`21`
const DISPLAY_ON = hex`29`
const SET_COLUMNS = hex`2a`
const SET_ROWS = hex`2b`
const WRITE_PIXELS = hex`2c`
const SET_ORIENTATION = hex`36`
const SET_PIXEL_FORMAT = hex`3a`

/** The panel lies on its side, so our x is the controller's row, and starts this far in. */
const FIRST_ROW = 40
const LAST_ROW = FIRST_ROW + WIDTH - 1
const RGB565_BY_COLUMN = 1

/**
 * The runtime sends as many whole columns as fit in 512 pixels (256 bytes), and pauses after each such block, so the same
 * bytes go quicker when cut into columns of that length. The last block is filled from the next strip, if there
 * is one: on the Pico, one that ends within some 30 µs can leave the frame asleep for up to 10 ms.
 */
const BLOCK_SHIFT = 8

/** Each power of two leaves a different remainder by this. */
const STRIP_HASH = 37
const STRIP_X = bytes(STRIP_HASH)
for (let x = 0; x <= WIDTH; x += STRIP_WIDTH) STRIP_X[(1 << (x >> 3)) % STRIP_HASH] = x

const setDc = HAS_LCD ? bound(LCD_DC, LCD_DC.setMode) : undefined

const rows = bytes(4)
rows[2] = LAST_ROW >> 8
rows[3] = LAST_ROW & 0xff
let windowLeft = -1
let lit = false

async function command(code: Buffer, parameters?: Buffer): Promise<void> {
  setDc(ds.GPIOMode.OutputLow)
  await spiXfer(code, null)
  setDc(ds.GPIOMode.OutputHigh)
  if (parameters) await spiXfer(parameters, null)
}

export async function startLcd(): Promise<void> {
  if (!HAS_LCD) return
  if (LCD_RESET) LCD_RESET.setMode(ds.GPIOMode.OutputHigh)
  await waitUntil(millis() + 10)
  await command(SOFTWARE_RESET)
  await waitUntil(millis() + 121)
  await command(WAKE)
  await waitUntil(millis() + 10)
  await command(INVERT)
  await command(SET_PIXEL_FORMAT, hex`55`)
  await command(SET_ORIENTATION, hex`40`)
  await command(SET_COLUMNS, hex`0035 00bc`)
}

export async function sendStrips(strips: number): Promise<void> {
  if (!HAS_LCD) return
  // A gap of one strip costs less to send than a new window does to set.
  strips |= (strips << 1) & (strips >> 1)
  while (strips) {
    // Adding the lowest bit carries through its run, which finds both ends without a loop.
    const first = strips & -strips
    const beyond = (strips + first) & ~strips
    strips &= -beyond
    const left = STRIP_X[first % STRIP_HASH]
    // The window always ends at the panel's edge; the controller does not mind a short write.
    if (left !== windowLeft) {
      windowLeft = left
      rows[0] = (left + FIRST_ROW) >> 8
      rows[1] = (left + FIRST_ROW) & 0xff
      await command(SET_ROWS, rows)
    }
    await command(WRITE_PIXELS)
    const width = STRIP_X[beyond % STRIP_HASH] - left
    const pixels =
      left + width < WIDTH
        ? image(
            ((width * COLUMN_BYTES - 1) >> BLOCK_SHIFT) + 1,
            2 << BLOCK_SHIFT,
            4,
            frame,
            left * COLUMN_BYTES,
          )
        : image(width, COLUMN_BYTES * 2, 4, frame, left * COLUMN_BYTES)
    await spiSendImage(pixels, PALETTE, RGB565_BY_COLUMN)
  }
  if (!lit) {
    // Not before the first picture, because the controller's memory starts as noise.
    lit = true
    await command(DISPLAY_ON)
    if (LCD_BACKLIGHT) LCD_BACKLIGHT.setMode(ds.GPIOMode.OutputHigh)
  }
}
