// The detector in Node, on the simulated gallery, with the timing that the drivers give it.
import { detectHits, fitSensors, restartSensor, sensors } from "../../shared/sensing/hit-detector"
import { SUPPLY_VOLTS, attachGallery } from "../../simulator/parts/gallery"
import { seededRandom } from "../../simulator/random"
import type { Wiring } from "../../wiring/wiring"

const FRAME_MICROS = 1e6 / 60
const SETTLE_MICROS = 250_000

export function createRange(seed: number, count = 3, conditions = {}) {
  const random = seededRandom(seed)
  const pins = [...Array(count).keys()]
  const volts: (() => number | undefined)[] = []
  const pulse: ((period: number, high: number) => void)[] = []
  let alarms: { micros: number; action: () => void }[] = []
  let now = 0
  let frames = 0
  const core = {
    now: () => now,
    at(micros: number, action: () => void) {
      alarms = [...alarms, { micros, action }].sort((a, b) => a.micros - b.micros)
    },
    supplyAnalog: (pin, read) => void (volts[pin] = read),
    onPwm: (pin, listener) => void (pulse[pin] = listener),
  }
  const gallery = attachGallery(core, { targets: pins.map((pin) => ({ servo: pin, ldr: pin })) } as Wiring, seed)
  gallery.set(conditions)
  gallery.plug()
  const read = (pin: number) => Math.min(Math.max(Math.floor((volts[pin]()! / SUPPLY_VOLTS) * 4096), 0), 4095) / 4096
  let up = 0
  let settlesAt = 0
  const hits: { micros: number; target: number }[] = []
  fitSensors(pins.map((pin) => ({ get value() { return (now += 60), read(pin) } })), 1)
  for (const sensor of sensors) {
    Object.assign(sensor, { attached: true, reading: sensor.pin.value })
    restartSensor(sensor)
  }

  function frame() {
    // Frames start on a millisecond clock, after whatever else the board had to do.
    const due = ++frames * FRAME_MICROS + random() * 2000
    while (alarms[0]?.micros <= due) {
      const { micros, action } = alarms.shift()!
      now = micros
      action()
    }
    now = due
    const bits = detectHits(up, now < settlesAt)
    for (const target of pins) if ((bits >> target) & 1) hits.push({ micros: now, target })
  }

  return {
    core,
    gallery,
    hits,
    run(millis: number) {
      const end = now + millis * 1000
      while (now < end) frame()
    },
    swing(target: number, raise: boolean) {
      up = raise ? up | (1 << target) : up & ~(1 << target)
      settlesAt = now + SETTLE_MICROS
      pulse[target](20_000, raise ? 2025 : 1075)
    },
  }
}
