import * as ds from "@devicescript/core"
import { bound, bytes } from "../shared/runtime"
import { Native, millis, spiXfer } from "./native"
import { HAS_LCD, IS_ESP32, LCD_CS, SPI_MOSI_GPIO, SPI_SCK_GPIO } from "./wiring"

/** In mode 0 the RP2040 pauses between bytes. */
const SPI_MODE = 3

const padding = bytes(SPI_SCK_GPIO < 0 ? 0 : 4096)
const setChipSelect = HAS_LCD ? bound(LCD_CS, LCD_CS.setMode) : undefined

export function startSpi(): void {
  if (SPI_SCK_GPIO < 0) return
  ;(ds as Native).spiConfigure(-1, SPI_MOSI_GPIO, SPI_SCK_GPIO, SPI_MODE, IS_ESP32 ? 40_000_000 : 62_500_000)
}

/**
 * Use this in place of `sleep`, and only from the frame loop's fiber.
 * `sleep` ends up to 10 ms late on both chips, and on the Pico its timer now and then stops for good.
 * The end of an SPI transfer wakes either chip at once, so this waits by sending bytes to nobody.
 * The LCD is selected at all other times, so a logic analyser on its chip select shows each frame's work.
 */
export async function waitUntil(time: number): Promise<void> {
  if (HAS_LCD) setChipSelect(ds.GPIOMode.OutputHigh)
  // eslint-disable-next-line sideshow/board-traps -- only an ESP32 is ever without an SPI clock
  if (SPI_SCK_GPIO < 0) while (millis() < time) await ds.sleep(1)
  else while (millis() < time) await spiXfer(padding, null)
  if (HAS_LCD) setChipSelect(ds.GPIOMode.OutputLow)
}
