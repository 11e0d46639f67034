import fc from "fast-check"
import { describe, expect, it } from "vitest"
import type { Core } from "../../simulator/core"
import { Lcd, LCD_WIDTH, type LcdWrite } from "../../simulator/parts/lcd"

const PINS = { dc: 8, cs: 9, sck: 10, mosi: 11, reset: 12, backlight: 13 }
const RED = [0xf8, 0x00]
const BLUE = [0x00, 0x1f]
const span = (first: number, last: number) => [first >> 8, first & 255, last >> 8, last & 255]

function wiredLcd() {
  const levels: boolean[] = []
  const watchers: [number, (high: boolean) => void][] = []
  let spi!: (bytes: Uint8Array) => void
  const core = {
    now: () => 0,
    level: (pin: number) => levels[pin] ?? false,
    onLevel: (pin: number, listener: (high: boolean) => void) => watchers.push([pin, listener]),
    onSpi: (listener: typeof spi) => (spi = listener),
  }
  const lcd = new Lcd(core as unknown as Core, PINS)
  const set = (pin: number, high: boolean) => {
    levels[pin] = high
    for (const [watched, listener] of watchers) if (watched === pin) listener(high)
  }
  const send = (command: number, ...blocks: number[][]) => {
    set(PINS.dc, false)
    spi(Uint8Array.of(command))
    set(PINS.dc, true)
    for (const block of blocks) spi(Uint8Array.from(block))
  }
  set(PINS.backlight, true)
  for (const command of [0x11, 0x21, 0x29]) send(command)
  send(0x3a, [0x55])
  // Waveshare's own set-up: landscape, row by row.
  send(0x36, [0x70])
  send(0x2a, span(40, 279))
  send(0x2b, span(53, 187))
  return { lcd, set, send }
}

describe("the ST7789", () => {
  it("fills Waveshare's window from the top left, row by row", () => {
    const { lcd, send } = wiredLcd()
    send(0x2c, RED, new Array(2 * (LCD_WIDTH - 1)).fill(0), BLUE)
    expect([lcd.pixel(0, 0), lcd.pixel(0, 1), lcd.pixels[LCD_WIDTH]]).toEqual([0xf800, 0x001f, 0x001f])
  })

  it("fills the stock driver's window column by column, and reports the rectangle", () => {
    const { lcd, send, set } = wiredLcd()
    const writes: LcdWrite[] = []
    lcd.onWrite((write) => writes.push(write))
    send(0x36, [0x40])
    send(0x2a, span(53 + 5, 53 + 6))
    send(0x2b, span(40 + 10, 40 + 12))
    send(0x2c, [...RED, ...BLUE, ...BLUE])
    set(PINS.cs, true)
    expect([lcd.pixel(10, 5), lcd.pixel(10, 6), lcd.pixel(11, 5)]).toEqual([0xf800, 0x001f, 0x001f])
    expect(writes).toMatchObject([{ x: 10, y: 5, width: 2, height: 2, bytes: 6 }])
  })

  it("shows the same picture wherever the bytes are split", () => {
    const pixels = fc.array(fc.nat(255), { minLength: 4, maxLength: 1200, size: "max" })
    const property = fc.property(pixels, fc.nat(), (bytes, cut) => {
      const [whole, split] = [wiredLcd(), wiredLcd()]
      whole.send(0x2c, bytes)
      split.send(0x2c, bytes.slice(0, cut % bytes.length), bytes.slice(cut % bytes.length))
      return split.lcd.pixels.every((pixel, index) => pixel === whole.lcd.pixels[index])
    })
    fc.assert(property, { seed: 1, numRuns: 20 })
  })

  it.each<[string, (wired: ReturnType<typeof wiredLcd>) => void, number]>([
    ["black when asleep", ({ send }) => send(0x10), 0],
    ["black when switched off", ({ send }) => send(0x28), 0],
    ["black with no backlight", ({ set }) => set(PINS.backlight, false), 0],
    ["black after a reset", ({ set }) => set(PINS.reset, false), 0],
    ["the opposite without inversion", ({ send }) => send(0x20), 0x07ff],
    ["blue in BGR order", ({ send }) => send(0x36, [0x78]), 0x001f],
    [
      "red still, when sent blue while deselected",
      ({ set, send }) => (set(PINS.cs, true), send(0x2c, BLUE)),
      0xf800,
    ],
  ])("shows a red pixel as %s", (_, change, expected) => {
    const wired = wiredLcd()
    wired.send(0x2c, RED)
    expect(wired.lcd.pixels[0]).toBe(0xf800)
    change(wired)
    expect([wired.lcd.pixels[0], wired.lcd.pixel(0, 0)]).toEqual([expected, expected])
  })
})
