import { mkdirSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"
import { PNG } from "pngjs"
import { LCD_HEIGHT, LCD_WIDTH, toRgba } from "../../simulator/parts/lcd"

export function saveScreenshot(pixels: Uint16Array, path: string, scale: number): void {
  const png = new PNG({ width: LCD_WIDTH * scale, height: LCD_HEIGHT * scale })
  const enlarged = new Uint16Array(png.width * png.height).map((_, index) => {
    const [x, y] = [index % png.width, Math.floor(index / png.width)]
    return pixels[Math.floor(y / scale) * LCD_WIDTH + Math.floor(x / scale)]
  })
  png.data.set(toRgba(enlarged))
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, PNG.sync.write(png))
}
