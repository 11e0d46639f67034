// An ST7789 behind a 240×135 panel. It is sent only the strips that changed.
import * as ds from "@devicescript/core"
import { PALETTE } from "../../shared/engine/palette.data"
import { COLUMN_BYTES, STRIP_WIDTH, WIDTH, frame } from "../../shared/engine/screen"
import { bytes, image } from "../../shared/runtime"
import { Native } from "../native"
import { waitUntil } from "../wait"
import { HAS_LCD, LCD_BACKLIGHT, LCD_CS, LCD_DC, LCD_RESET } from "../wiring"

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

const rows = bytes(4)
rows[2] = LAST_ROW >> 8
rows[3] = LAST_ROW & 0xff
let windowLeft = -1
let lit = false

async function command(code: Buffer, parameters?: Buffer): Promise<void> {
  LCD_DC.setMode(ds.GPIOMode.OutputLow)
  await (ds as Native).spiXfer(code, null)
  LCD_DC.setMode(ds.GPIOMode.OutputHigh)
  if (parameters) await (ds as Native).spiXfer(parameters, null)
}

/** Chip select is low for the whole of each frame's work, so a logic analyser on it shows the frame time. */
export function selectLcd(selected: boolean): void {
  if (HAS_LCD) LCD_CS.setMode(selected ? ds.GPIOMode.OutputLow : ds.GPIOMode.OutputHigh)
}

async function pause(millis: number): Promise<void> {
  selectLcd(false)
  await waitUntil(ds.millis() + millis)
  selectLcd(true)
}

export async function startLcd(): Promise<void> {
  if (!HAS_LCD) return
  if (LCD_RESET) LCD_RESET.setMode(ds.GPIOMode.OutputHigh)
  await pause(10)
  await command(SOFTWARE_RESET)
  await pause(121)
  await command(WAKE)
  await pause(10)
  await command(INVERT)
  await command(SET_PIXEL_FORMAT, hex`55`)
  await command(SET_ORIENTATION, hex`40`)
  await command(SET_COLUMNS, hex`0035 00bc`)
  selectLcd(false)
}

export async function sendStrips(strips: number): Promise<void> {
  if (!HAS_LCD) return
  let x = 0
  while (strips) {
    // Skipping four at a time is quicker, and most frames leave long gaps.
    while (!(strips & 15)) {
      strips >>= 4
      x += 4 * STRIP_WIDTH
    }
    while (!(strips & 1)) {
      strips >>= 1
      x += STRIP_WIDTH
    }
    const left = x
    // A gap of one strip costs less to send than a new window does to set.
    while (strips & 3) {
      const count = (strips & 15) === 15 ? 4 : 1
      strips >>= count
      x += count * STRIP_WIDTH
    }
    // The window always ends at the panel's edge; the controller does not mind a short write.
    if (left !== windowLeft) {
      windowLeft = left
      rows[0] = (left + FIRST_ROW) >> 8
      rows[1] = (left + FIRST_ROW) & 0xff
      await command(SET_ROWS, rows)
    }
    await command(WRITE_PIXELS)
    const pixels = image(x - left, COLUMN_BYTES * 2, 4, frame, left * COLUMN_BYTES)
    await (ds as Native).spiSendImage(pixels, PALETTE, RGB565_BY_COLUMN)
  }
  if (!lit) {
    // Not before the first picture, because the controller's memory starts as noise.
    lit = true
    await command(DISPLAY_ON)
    if (LCD_BACKLIGHT) LCD_BACKLIGHT.setMode(ds.GPIOMode.OutputHigh)
  }
}
