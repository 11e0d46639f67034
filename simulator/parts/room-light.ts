// The light that falls on the gallery: a window, lamps on the mains, and people walking past.

export interface Shadow {
  /** The share of the light that it takes away. */
  depth: number
  /** How long it covers each target, both edges included. */
  millis: number
  /** How long each of its soft edges takes to cross a target. */
  edgeMillis: number
  /** From one target to the next; negative from right to left. */
  stepMillis: number
}

export const PASSER_BY: Shadow = { depth: 0.6, millis: 900, edgeMillis: 150, stepMillis: 120 }
const TARGETS_CROSSED = 2

export class RoomLight {
  /** Steady light on a lying target. A dim room is 5 lux, and daylight indoors 1,000. */
  daylightLux = 20
  lampLux = 80
  lampsOn = true
  /** How far the lamps swing either side of their mean: 0.2 for filaments, up to 1 for cheap LEDs. */
  flicker = 0.2
  flickerHertz = 100
  private shadows: (Shadow & { startMillis: number })[] = []

  castShadow(shadow: Shadow, micros: number): void {
    const now = micros / 1000
    const lead = Math.max(-shadow.stepMillis, 0) * TARGETS_CROSSED
    this.shadows = this.shadows.filter(
      ({ startMillis, millis, stepMillis }) =>
        startMillis + millis + Math.abs(stepMillis) * TARGETS_CROSSED > now,
    )
    this.shadows.push({ ...shadow, startMillis: now + lead })
  }

  /** `lampShare` is how well this target is placed for the lamps, around 1. */
  luxAt(target: number, micros: number, lampShare: number): number {
    const ripple = 1 + this.flicker * Math.sin((2 * Math.PI * this.flickerHertz * micros) / 1e6)
    let lux = this.daylightLux + (this.lampsOn ? this.lampLux * lampShare * ripple : 0)
    for (const { depth, millis, edgeMillis, stepMillis, startMillis } of this.shadows) {
      const age = micros / 1000 - startMillis - target * stepMillis
      const cover = Math.min(Math.max(Math.min(age, millis - age) / edgeMillis, 0), 1)
      lux *= 1 - depth * cover * cover * (3 - 2 * cover)
    }
    return lux
  }
}
