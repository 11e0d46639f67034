// Finds out whether an LDR's divider is on a pin, or the pin is floating or shorted to the supply.
import * as ds from "@devicescript/core"
import { IS_ESP32, LDRS } from "../wiring"

/** A divider near half the supply is weak enough for the pull resistors to tip its pin either way. */
const MIDDLE_BAND = 0.17
const STEADY_READINGS = 24
/** No LDR dims by this much within a millisecond, though a laser may brighten it. */
const MOST_DROP = 0.05

/** Not even a laser brings an LDR down to 25 Ω. An ESP32's range ends too low to tell. */
const SHORTED = 0.9975

let tested = 0
let followsPulls = 0

/** Leaves the pin as an analog input. */
export function ldrIsAttached(index: number): boolean {
  const pin = LDRS[index]
  const bit = 1 << index
  // An ESP32's first conversion hands the pad to the ADC for good, so it gets one try at this.
  if (!IS_ESP32 || !(tested & bit)) {
    tested |= bit
    pin.setMode(ds.GPIOMode.InputPullUp)
    const pulledUp = pin.value
    pin.setMode(ds.GPIOMode.InputPullDown)
    followsPulls = pulledUp && !pin.value ? followsPulls | bit : followsPulls & ~bit
    pin.setMode(ds.GPIOMode.AnalogIn)
  }
  let highest: number = pin.value
  if (!IS_ESP32 && !(followsPulls & bit)) return highest < SHORTED

  if (followsPulls & bit && Math.abs(highest - 0.5) > MIDDLE_BAND) return false
  for (let count = 0; count < STEADY_READINGS; count++) {
    const reading = pin.value
    if (reading > highest) highest = reading
    else if (reading < highest - MOST_DROP) return false
  }
  followsPulls &= ~bit
  return true
}
