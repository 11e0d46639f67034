// The light that hit detection is measured in.
import type { Core } from "../simulator/core"
import type { Conditions, Gallery } from "../simulator/parts/gallery"
import { seededRandom } from "../simulator/random"

export const ROOMS = {
  "dim room": { daylightLux: 0.5, lampLux: 2.5 },
  "living room": { daylightLux: 10, lampLux: 60, flickerHertz: 120 },
  "LED lamps": { daylightLux: 30, lampLux: 150, flicker: 0.6 },
  classroom: { daylightLux: 150, lampLux: 250 },
  daylight: { daylightLux: 900, lampLux: 100 },
} satisfies Record<string, Partial<Conditions>>

/** From now on, someone walks past about every eight seconds and the lamps are switched about every thirty. */
export function disturb(core: Pick<Core, "now" | "at">, gallery: Gallery, seed: number): void {
  const random = seededRandom(seed)
  const between = (least: number, most: number): number => least + random() * (most - least)
  function every(leastSeconds: number, mostSeconds: number, action: () => void): void {
    core.at(core.now() + between(leastSeconds, mostSeconds) * 1e6, () => {
      action()
      every(leastSeconds, mostSeconds, action)
    })
  }

  gallery.set({ standingGain: 2.5, sag: 0.03 })
  every(2, 14, () => {
    const edgeMillis = between(60, 400)
    gallery.castShadow({
      depth: between(0.2, 0.8),
      edgeMillis,
      millis: 2 * edgeMillis + between(0, 2000),
      stepMillis: between(-300, 300),
    })
  })
  every(2, 58, () => gallery.set({ lampsOn: !gallery.conditions().lampsOn }))
}
