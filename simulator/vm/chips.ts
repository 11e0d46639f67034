import { CHIPS, type Chip } from "../../wiring/chips"
import type { Wiring } from "../../wiring/wiring"

/** How a chip and its stock runtime differ from the others. */
export interface ChipModel extends Chip {
  archId: string
  productId: number
  /** How the runtime names a pin: GP4 or P4. */
  labelPrefix: string
  /** The volts that read as zero and as full scale. */
  analogRange: [number, number]
  /** The standard deviation of a conversion, in steps of the 12-bit range. */
  analogNoise: number
  /** The time that work takes, where the RP2040's is 1. */
  slowness: number
  /** Microseconds for an ADC conversion and for starting an SPI transfer, beyond what the RP2040 needs. */
  driverMicros: { analogRead: number; spiTransfer: number }
  /** When the main loop next runs by itself, if its pass ended at `micros` and a fiber is due after `sleepMicros`. */
  nextPass(micros: number, sleepMicros: number): number
  /** The SPI clock that a request gives; `undefined` if the driver refuses it. */
  spiHertz(requested: number, sck: number, mosi: number): number | undefined
}

const PICO: ChipModel = {
  ...CHIPS.pico,
  archId: "rp2040",
  productId: 0x3f6e1f0c,
  labelPrefix: "GP",
  analogRange: [0, 3.3],
  analogNoise: 0,
  slowness: 1,
  driverMicros: { analogRead: 0, spiTransfer: 0 },
  nextPass: (micros, sleepMicros) => micros + Math.min(sleepMicros, 1000),
  spiHertz: (requested) => 62.5e6 / Math.ceil(62.5e6 / requested),
}

const ESP32_TICK_MICROS = 10_000
const ESP32_BUS_HERTZ = 80e6
const esp32SpiHertz = (requested: number): number | undefined =>
  requested > ESP32_BUS_HERTZ ? undefined : ESP32_BUS_HERTZ / Math.round(ESP32_BUS_HERTZ / requested)

// The tick is read from the port's source. The speeds are estimates: no ESP32 was measured.
const ESP32_S3: ChipModel = {
  ...CHIPS.esp32s3_bare,
  archId: "esp32s3",
  productId: 0x3e121501,
  labelPrefix: "P",
  analogRange: [0, 3.1],
  analogNoise: 4,
  slowness: 0.6,
  driverMicros: { analogRead: 40, spiTransfer: 30 },
  // A sleep does not set a timer: it ends at the next tick, or when a transfer or a packet wakes the loop.
  nextPass: (micros) => (Math.floor(micros / ESP32_TICK_MICROS) + 1) * ESP32_TICK_MICROS,
  spiHertz: esp32SpiHertz,
}

const ESP32: ChipModel = {
  ...ESP32_S3,
  ...CHIPS.esp32_bare,
  archId: "esp32",
  productId: 0x3ff6ffeb,
  analogRange: [0.14, 3.1],
  analogNoise: 8,
  spiHertz(requested, sck, mosi) {
    // The runtime opens the bus in full duplex, which the GPIO matrix carries up to a third of the bus clock.
    const hertz = esp32SpiHertz(requested)
    const onDirectPins = sck === 14 && mosi === 13
    return hertz && (onDirectPins || hertz <= ESP32_BUS_HERTZ / 3) ? hertz : undefined
  },
}

export const CHIP_MODELS: Record<Wiring["runtime"], ChipModel> = {
  pico: PICO,
  pico_w: { ...PICO, ...CHIPS.pico_w, archId: "rp2040w", productId: 0x3a513204 },
  esp32_bare: ESP32,
  esp32s3_bare: ESP32_S3,
}
