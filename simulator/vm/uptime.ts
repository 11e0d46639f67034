import { MANAGER, STATIC } from "./layout"
import type { Runtime } from "./runtime"

/** The runtime takes a time more than 2^29 µs ahead for a past one, so its timers follow a step of this size. */
const LONGEST_STEP_MICROS = 2 ** 30
const START_DELAY_MICROS = 1.1 * 2 ** 20

/**
 * Winds a runtime that has just booted on to `millis` of uptime, holding its program back meanwhile.
 * `setOffset` moves the clock that it reads.
 */
export function windOn(runtime: Runtime, millis: number, setOffset: (micros: number) => void): void {
  const micros = (millis * 1000) % 2 ** 32
  for (let offset = 0; offset < micros;) {
    offset = Math.min(offset + LONGEST_STEP_MICROS, micros)
    setOffset(offset)
    runtime.setU32(runtime.u32(STATIC.manager) + MANAGER.nextStart, offset + START_DELAY_MICROS)
    runtime.c.jd_em_process()
  }
  runtime.view.setBigUint64(STATIC.millis, BigInt(Math.floor(millis)), true)
}
