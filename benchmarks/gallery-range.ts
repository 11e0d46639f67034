// The hit detector in Node, on the simulated gallery, with the timing that its drivers give it. An hour takes seconds.
import { detectHits, fitSensors, restartSensor, sensors } from "../shared/sensing/hit-detector"
import { FRAME_MICROS } from "../simulator/frame-meter"
import {
  type Conditions,
  type Gallery,
  type GalleryPins,
  SUPPLY_VOLTS,
  attachGallery,
} from "../simulator/parts/gallery"
import { LYING_PULSE_MICROS, STANDING_PULSE_MICROS } from "../simulator/parts/servo"
import { seededRandom } from "../simulator/random"
import type { Wiring } from "../wiring/wiring"

const SWING_MICROS = 250_000
const READING_MICROS = 60
/** Frames start on a millisecond clock, after whatever else the board had to do. */
const JITTER_MICROS = 2000
const ADC_STEPS = 4096

export interface Range {
  core: GalleryPins
  gallery: Gallery
  hits: { micros: number; target: number }[]
  run(millis: number): void
  swing(target: number, raise: boolean): void
}

/** The detector is a module, so only the latest range works. */
export function createRange(seed: number, count = 3, conditions: Partial<Conditions> = {}): Range {
  const random = seededRandom(seed)
  const pins = [...Array(count).keys()]
  const volts: (() => number | undefined)[] = []
  const pulse: ((period: number, high: number) => void)[] = []
  const alarms: { micros: number; action: () => void }[] = []
  const hits: Range["hits"] = []
  let [now, frames, up, swingsUntil] = [0, 0, 0, 0]
  const core: GalleryPins = {
    now: () => now,
    at(micros, action) {
      alarms.push({ micros, action })
      alarms.sort((a, b) => a.micros - b.micros)
    },
    supplyAnalog: (pin, read) => void (volts[pin] = read),
    onPwm: (pin, listener) => void (pulse[pin] = listener),
  }
  const gallery = attachGallery(
    core,
    { targets: pins.map((pin) => ({ servo: pin, ldr: pin })) } as Wiring,
    seed,
  )
  gallery.set(conditions)
  gallery.plug()

  function advance(micros: number): void {
    while (alarms[0]?.micros <= micros) {
      const [alarm] = alarms.splice(0, 1)
      now = Math.max(now, alarm.micros)
      alarm.action()
    }
    now = micros
  }

  function convert(pin: number): number {
    advance(now + READING_MICROS)
    const step = Math.floor(((volts[pin]() ?? 0) / SUPPLY_VOLTS) * ADC_STEPS)
    return Math.min(Math.max(step, 0), ADC_STEPS - 1) / ADC_STEPS
  }

  fitSensors(
    pins.map((pin) => ({
      get value() {
        return convert(pin)
      },
    })),
    1,
  )
  for (const sensor of sensors)
    restartSensor(Object.assign(sensor, { attached: true, reading: sensor.pin.value }))

  return {
    core,
    gallery,
    hits,
    run(millis) {
      for (const end = now + millis * 1000; now < end;) {
        advance(++frames * FRAME_MICROS + random() * JITTER_MICROS)
        const bits = detectHits(up, now < swingsUntil)
        for (const target of pins) if ((bits >> target) & 1) hits.push({ micros: now, target })
      }
    },
    swing(target, raise) {
      up = raise ? up | (1 << target) : up & ~(1 << target)
      swingsUntil = now + SWING_MICROS
      pulse[target](20_000, raise ? STANDING_PULSE_MICROS : LYING_PULSE_MICROS)
    },
  }
}
