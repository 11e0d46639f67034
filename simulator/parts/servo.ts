// An SG90 with a target on its horn. Angles are the target's: 0° lying, 90° standing.

export const LYING_PULSE_MICROS = 1075
export const STANDING_PULSE_MICROS = 2025
const DEGREES_PER_MICRO = 90 / 170_000
/** The servo learns of a change only from the next pulse. */
const MEAN_PULSE_WAIT_MICROS = 10_000

export class Servo {
  /** Set for a servo that is mounted the other way round. */
  reversed = false
  /** How far off the horn was pressed on, in degrees. */
  hornError = 0
  /** Where the pulses ask for; undefined while there are none, and the gears hold the target. */
  goal: number | undefined
  private from = 0
  private startMicros = 0
  private jammed = false

  pulse(highMicros: number, micros: number): void {
    this.restart(micros)
    const turn = (90 * (highMicros - LYING_PULSE_MICROS)) / (STANDING_PULSE_MICROS - LYING_PULSE_MICROS)
    this.goal = highMicros ? (this.reversed ? 90 - turn : turn) + this.hornError : undefined
  }

  jam(jammed: boolean, micros: number): void {
    this.restart(micros)
    this.jammed = jammed
  }

  angleAt(micros: number): number {
    if (this.goal === undefined || this.jammed) return this.from
    const reach = Math.max(micros - this.startMicros, 0) * DEGREES_PER_MICRO
    return this.from + Math.min(Math.max(this.goal - this.from, -reach), reach)
  }

  /** Whether the motor is drawing current. */
  strainingAt(micros: number): boolean {
    return (
      this.goal !== undefined &&
      micros >= this.startMicros &&
      Math.abs(this.goal - this.angleAt(micros)) > 0.5
    )
  }

  private restart(micros: number): void {
    this.from = this.angleAt(micros)
    this.startMicros = micros + MEAN_PULSE_WAIT_MICROS
  }
}
