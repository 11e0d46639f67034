// The Sharp GP2Y0A41SK0F: 2.65 V at 4 cm and 0.4 V at 30 cm, so volts = 122.5 / (mm + 6.2).
import { GPIOMode } from "@devicescript/core"
import { INFRARED, IS_ESP32 } from "../wiring"
import { Reading } from "./reading"

const VOLT_MM = 122.5
const OFFSET_MM = 6.2
/** The ESP32's ADC spans less than its supply. */
const SPAN_VOLTS = IS_ESP32 ? 3.1 : 3.3
/** The sensor's output stays under the top of either chip's range. */
const STUCK_LEVEL = 0.997

/** Millimetres, or a `Reading`. */
export function readInfrared(reachMm: number): number {
  // Only a floating pin follows both pull resistors.
  INFRARED.setMode(GPIOMode.InputPullUp)
  const pulledUp = INFRARED.value
  INFRARED.setMode(GPIOMode.InputPullDown)
  if (pulledUp && !INFRARED.value) return Reading.Silent
  INFRARED.setMode(GPIOMode.AnalogIn)
  const level = INFRARED.value
  if (level > STUCK_LEVEL) return Reading.High
  const mm = VOLT_MM / (level * SPAN_VOLTS) - OFFSET_MM
  return mm < reachMm ? mm | 0 : Reading.NoEcho
}
