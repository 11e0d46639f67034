// The runtime has no pulse timer, so an echo is timed by counting the turns of a loop.
import * as ds from "@devicescript/core"
import { GPIOMode, IOPin } from "@devicescript/core"
import { IS_ESP32 } from "../wiring"
import { Reading } from "./reading"

const MICROS_PER_MM = 5.8
/** The RCWL-9610 raises its echo 2.3 ms after the trigger, and the original after 0.5 ms. */
const LATEST_RISE_MICROS = 3200
/** A pin that rises sooner than any sensor does is floating. */
const EARLIEST_RISE_MICROS = 160
/** About a tenth of a second's worth, so that the millisecond clock times them to 1%. */
const TURNS_TO_TIME = IS_ESP32 ? 5000 : 2500

let mmPerTurn = 0
let riseTurns = 0
let plausibleRiseTurns = 0
let dither = 0

/**
 * Pings, and counts the turns for which the echo differs from `low`; 0 if it does not rise as a sonar's does.
 * It is all one function because a call may collect garbage, and these loops are the quickest that compile.
 */
function countTurns(trigger: IOPin, echo: IOPin, low: number, limit: number): number {
  let waiting = riseTurns
  let left = limit
  trigger.setMode(GPIOMode.OutputHigh)
  // Starting at another point of a turn each time lets the mean of several pings resolve less than a turn.
  let delay = (dither = (dither + 1) & 7)
  trigger.setMode(GPIOMode.OutputLow)
  while (delay) delay = delay - 1
  while (waiting) {
    if (echo.value !== low) break
    waiting = waiting - 1
  }
  while (left) {
    if (echo.value === low) break
    left = left - 1
  }
  return waiting <= plausibleRiseTurns ? limit - left : 0
}

export function connectSonar(trigger: IOPin, echo: IOPin): void {
  trigger.setMode(GPIOMode.OutputLow)
  echo.setMode(GPIOMode.InputPullDown)
}

/** `millis` stands still until the fiber yields. */
async function freshMillis(): Promise<number> {
  // eslint-disable-next-line sideshow/board-traps -- a sleep of 0 sets no timer
  await ds.sleep(0)
  return ds.millis()
}

/** Times the loop, which differs by chip. */
export async function timeSonarLoop(trigger: IOPin, echo: IOPin): Promise<void> {
  const start = await freshMillis()
  // No pin reads 2, so the loop runs to its limit whatever is attached.
  countTurns(trigger, echo, 2, TURNS_TO_TIME)
  const turnMicros = (((await freshMillis()) - start) * 1000) / TURNS_TO_TIME
  mmPerTurn = turnMicros / MICROS_PER_MM
  riseTurns = (LATEST_RISE_MICROS / turnMicros) | 0
  plausibleRiseTurns = riseTurns - ((EARLIEST_RISE_MICROS / turnMicros) | 0)
}

/** Millimetres, or a `Reading`. It blocks for the echo's delay and for `reachMm` at most. */
export function ping(trigger: IOPin, echo: IOPin, reachMm: number): number {
  if (echo.value) return Reading.High
  const limit = (reachMm / mmPerTurn) | 0
  const turns = countTurns(trigger, echo, 0, limit)
  if (!turns) return Reading.Silent
  // The pulse began, on average, nearly a turn before the first count.
  return turns < limit ? ((turns + 0.95) * mmPerTurn) | 0 : Reading.NoEcho
}
