import type { ChipModel } from "./chips"

const SUPPLY_VOLTS = 3.3
const ADC_STEPS = 4096

export class Pin {
  /** What the firmware puts out. */
  level = false
  /** What a part drives in. */
  driven: boolean | undefined
  readVolts: (() => number | undefined) | undefined
  readonly levelListeners: ((high: boolean) => void)[] = []
  readonly pwmListeners: ((periodMicros: number, highMicros: number) => void)[] = []
  private pwm = { periodMicros: 0, highMicros: 0 }
  private strayVolts = 1

  constructor(
    private readonly chip: ChipModel,
    private readonly random: () => number,
  ) {}

  setLevel(high: boolean): void {
    if (high === this.level) return
    this.level = high
    for (const listener of this.levelListeners) listener(high)
  }

  setPwm(periodMicros: number, highMicros: number): void {
    if (highMicros === this.pwm.highMicros && (highMicros === 0 || periodMicros === this.pwm.periodMicros))
      return
    this.pwm = { periodMicros, highMicros }
    for (const listener of this.pwmListeners) listener(periodMicros, highMicros)
  }

  release(): void {
    this.setLevel(false)
    this.setPwm(this.pwm.periodMicros, 0)
  }

  /** `pull` is the level of the pull resistor. With none and nothing attached, the pin reads noise. */
  readDigital(pull: boolean | undefined): boolean {
    if (this.driven !== undefined) return this.driven
    const volts = this.readVolts?.()
    return volts === undefined ? (pull ?? this.random() < 0.5) : volts > SUPPLY_VOLTS / 2
  }

  /** From 0 to just under 1, in the ADC's steps. */
  readAnalog(): number {
    const volts =
      this.driven === undefined ? (this.readVolts?.() ?? this.drift()) : Number(this.driven) * SUPPLY_VOLTS
    const [lowest, highest] = this.chip.analogRange
    const noise = (this.random() + this.random() + this.random() - 1.5) * 2 * this.chip.analogNoise
    const step = Math.floor(((volts - lowest) / (highest - lowest)) * ADC_STEPS + noise)
    return Math.min(Math.max(step, 0), ADC_STEPS - 1) / ADC_STEPS
  }

  /** A floating input wanders around a volt. */
  private drift(): number {
    return (this.strayVolts += (1 - this.strayVolts) * 0.1 + (this.random() - 0.5) * 0.5)
  }
}
