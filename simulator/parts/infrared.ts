import type { Core } from "../core"
import { type Distort, type Noise, createDistortion } from "./echo-noise"
import { RangeSensor } from "./range-sensor"

const READING_MICROS = 16_500
const SUPPLY_VOLTS = 3.3
const PEAK_MM = 30
const NOTHING_VOLTS = 0.15

/** 2.65 V at 4 cm and 0.4 V at 30 cm. Nearer than 3 cm the voltage falls again, and reads as far. */
export function infraredVolts(mm: number | undefined): number {
  if (mm === undefined) return NOTHING_VOLTS
  const peakVolts = 3.05
  if (mm < PEAK_MM) return (peakVolts * mm) / PEAK_MM
  return Math.max(NOTHING_VOLTS, Math.min(peakVolts, 122.5 / (mm + 6.2)))
}

/** A Sharp GP2Y0A41SK0F. It measures by itself, and holds each reading until the next. */
export class Infrared extends RangeSensor {
  private readonly distort: Distort
  private volts: number | undefined
  private measuring = false

  constructor(
    private readonly core: Core,
    pin: number,
    private readonly surroundings: { noise: Noise },
    random: () => number,
  ) {
    super()
    this.distort = createDistortion(random)
    core.supplyAnalog(pin, () => this.volts)
  }

  protected restart(): void {
    const { connection } = this
    this.volts = connection === "unplugged" ? undefined : connection === "stuck-high" ? SUPPLY_VOLTS : 0
    if (!this.measuring) this.measure()
  }

  private measure(): void {
    this.measuring = this.connection === "connected"
    if (!this.measuring) return
    const now = this.core.now()
    this.volts = infraredVolts(this.distort(this.cardAt(now), this.surroundings.noise))
    this.core.at(now + READING_MICROS, () => this.measure())
  }
}
