// A GL5528 light-dependent resistor above a 10 kΩ resistor. Conductance is in units of that resistor's.

export interface LdrModel {
  /** Conductance in 10 lux. The part is sold as 8 to 20 kΩ there, so 0.5 to 1.25. */
  atTenLux: number
  /** Conductance grows as light to this power. */
  gamma: number
  /** The reciprocal of the time constant, per second, at a conductance of 1. */
  speed: number
}

/** Gamma, speed and `SPEED_EXPONENT` are a least-squares fit to a recording of five steps of light. */
export const TYPICAL_LDR: LdrModel = { atTenLux: 0.75, gamma: 0.75, speed: 70 }
/** The cell is quicker the more it conducts. */
const SPEED_EXPONENT = 0.45
/** The recording reaches neither extreme, so the fit is not carried beyond time constants of 50 and 3 ms. */
const SLOWEST = 20
const QUICKEST = 330
const DARK_CONDUCTANCE = 0.006

export class Ldr {
  private conductance: number | undefined

  constructor(public model: LdrModel) {}

  expose(lux: number, seconds: number): void {
    const { atTenLux, gamma, speed } = this.model
    const settled = DARK_CONDUCTANCE + atTenLux * (lux / 10) ** gamma
    const now = this.conductance ?? settled
    const rate = Math.min(Math.max(speed * now ** SPEED_EXPONENT, SLOWEST), QUICKEST)
    this.conductance = settled + (now - settled) * Math.exp(-rate * seconds)
  }

  /** The divider's output as a share of its supply. */
  get output(): number {
    const conductance = this.conductance ?? DARK_CONDUCTANCE
    return conductance / (1 + conductance)
  }
}
