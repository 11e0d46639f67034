import type { Core } from "../core"
import { type Distort, type Noise, createDistortion } from "./echo-noise"
import { RangeSensor } from "./range-sensor"

export const MICROS_PER_MM = 5.8
/** From the trigger to the start of the echo pulse. */
export const ECHO_DELAY_MICROS = { "HC-SR04": 500, "RCWL-9610": 2300 }

const LEAST_TRIGGER_MICROS = 10
const LEAST_MM = 20
const MOST_MM = 4000
const NO_ECHO_MICROS = 38_000
/** Sound that crosses from one road to the other goes this much further. */
const CROSSTALK_DETOUR_MM = 5

/** What the sonars of one road have in common. Change any of it at any time. */
export interface Surroundings {
  noise: Noise
  echoDelayMicros: number
  /** The sonars are clones whose echo pin stays high after one miss, until they are wired again. */
  latching: boolean
  /** The wall that late echoes come from. */
  wallMm: number
}

/** All of a core that a sonar needs. */
export type SonarPins = Pick<Core, "now" | "at" | "drive" | "onLevel">

/** An HC-SR04. Its echo pin is high from the burst until the first sound that it hears. */
export class Sonar extends RangeSensor {
  /** The other sonar on the road, which this one may hear. */
  neighbour: Sonar | undefined
  private readonly distort: Distort
  private triggeredAt = Infinity
  private listening = false
  /** Counts power cuts, so that a ping from before one comes to nothing. */
  private life = 0
  private burstAt = -Infinity
  private lateEchoAt = -Infinity

  constructor(
    private readonly core: SonarPins,
    private readonly pins: { trigger: number; echo: number },
    private readonly surroundings: Surroundings,
    private readonly random: () => number,
  ) {
    super()
    this.distort = createDistortion(random)
    core.onLevel(pins.trigger, (high) => {
      if (!high && core.now() - this.triggeredAt >= LEAST_TRIGGER_MICROS) this.ping()
      this.triggeredAt = high ? core.now() : Infinity
    })
  }

  protected restart(): void {
    this.life++
    this.listening = false
    const { connection } = this
    this.core.drive(this.pins.echo, connection === "unplugged" ? undefined : connection === "stuck-high")
  }

  private ping(): void {
    if (this.connection !== "connected" || this.listening) return
    this.listening = true
    this.burstAt = this.core.now() + this.surroundings.echoDelayMicros
    this.later(this.burstAt, () => {
      this.core.drive(this.pins.echo, true)
      const heardAt = this.firstSound()
      if (heardAt === Infinity && this.surroundings.latching) return
      this.later(Math.min(heardAt, this.burstAt + NO_ECHO_MICROS), () => {
        this.core.drive(this.pins.echo, false)
        this.listening = false
      })
    })
  }

  private firstSound(): number {
    const { noise, wallMm } = this.surroundings
    const sounds = [this.lateEchoAt]
    const mm = this.distort(this.cardAt(this.burstAt), noise)
    if (mm !== undefined && mm <= MOST_MM) sounds.push(this.burstAt + Math.max(mm, LEAST_MM) * MICROS_PER_MM)
    const otherMm = this.neighbour?.cardAt(this.burstAt)
    if (this.neighbour && otherMm !== undefined && this.random() < noise.crosstalk) {
      sounds.push(this.neighbour.burstAt + (otherMm + CROSSTALK_DETOUR_MM) * MICROS_PER_MM)
    }
    this.lateEchoAt = this.random() < noise.lateEchoes ? this.burstAt + wallMm * MICROS_PER_MM : -Infinity
    return Math.min(...sounds.filter((micros) => micros >= this.burstAt + LEAST_MM * MICROS_PER_MM))
  }

  private later(micros: number, action: () => void): void {
    const { life } = this
    this.core.at(micros, () => {
      if (life === this.life) action()
    })
  }
}
