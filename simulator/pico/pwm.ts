import { BasePeripheral } from "rp2040js"

const REGISTERS_PER_SLICE = 5
const [CONTROL, DIVIDER, COMPARE, TOP] = [0, 1, 3, 4]

/** The PWM block as its registers alone: parts want a period and a width, and edges would cost time. */
export class Pwm extends BasePeripheral {
  private readonly words = new Uint32Array(64)

  override readUint32(offset: number): number {
    return this.words[offset >> 2]
  }

  override writeUint32(offset: number, value: number): void {
    this.words[offset >> 2] = value
  }

  pulsesOn(pin: number): { periodMicros: number; highMicros: number } {
    const slice = this.words.subarray(((pin >> 1) & 7) * REGISTERS_PER_SLICE)
    const countMicros = ((slice[DIVIDER] / 16 || 256) * 1e6) / this.rp2040.clkSys
    const period = slice[TOP] + 1
    const high = slice[CONTROL] & 1 ? (slice[COMPARE] >>> (pin & 1 ? 16 : 0)) & 0xffff : 0
    return { periodMicros: period * countMicros, highMicros: Math.min(high, period) * countMicros }
  }
}
