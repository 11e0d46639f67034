// Notes every picture that the LCD or the page shows, as a hash of its pixels.
import type { Page } from "playwright-core"
import { toRgba } from "../../simulator/parts/lcd"
import type { Board } from "../../simulator/player"

export interface Picture {
  hash: number
  millis: number
}

/** It is sent to the page as text, so it uses nothing outside itself. */
function hashOf(rgba: Uint8ClampedArray): number {
  const pixels = new Int32Array(rgba.buffer)
  let hash = 0
  for (let at = 0; at < pixels.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ pixels[at], 0x2c9277b5)
  return hash
}

/** The list grows as each frame finishes reaching the LCD. */
export function watchLcd({ core, lcd, wiring }: Board, timeAt: (micros: number) => number): Picture[] {
  const pictures: Picture[] = []
  core.onLevel(wiring.lcd!.cs, (high) => {
    if (high) pictures.push({ hash: hashOf(toRgba(lcd.pixels)), millis: timeAt(core.now()) })
  })
  return pictures
}

/** The function that it returns gives what the page has painted since it was last called. */
export async function watchCanvas(page: Page): Promise<() => Promise<Picture[]>> {
  await page.evaluate(`{
    const { putImageData } = CanvasRenderingContext2D.prototype
    window.painted = []
    CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
      putImageData.call(this, image, x, y)
      painted.push({ millis: performance.timeOrigin + performance.now(), hash: (${hashOf})(image.data) })
    }
  }`)
  return () => page.evaluate<Picture[]>("painted.splice(0)")
}
