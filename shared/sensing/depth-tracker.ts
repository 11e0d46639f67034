// Turns the second sonar's distances into how far forward the car is. Lag matters little here.
const BACK_MM = 40
const FORWARD_MM = 200
export const DEPTH_REACH_MM = 260
/** A reading this near the other sonar's card may be that sonar's echo. */
export const CROSSTALK_MM = 16
/** Smaller changes are believed at once, and larger ones when the next reading is close or goes further. */
const STEP_MM = 22
const CROSSTALK_READINGS = 5
const LOST_MS = 1000

/** 0 when there is no card. */
export let depthCardMm = 0
/** As `At.Depth`. */
export let depth = 0

let rivalMm = 0
let rivalReadings = 0
let unseenMs = 0

/** `mm` is 0 or less when there was no echo. */
export function trackDepth(mm: number, elapsedMs: number, otherCardMm: number): void {
  unseenMs += elapsedMs
  if (unseenMs > LOST_MS) depthCardMm = depth = unseenMs = 0
  if (mm <= 0) {
    rivalReadings = 0
    return
  }
  if (!depthCardMm || Math.abs(mm - depthCardMm) > STEP_MM) {
    const suspect = Math.abs(mm - otherCardMm) < CROSSTALK_MM
    const onward = !suspect && (mm - rivalMm) * (rivalMm - depthCardMm) > 0
    rivalReadings = Math.abs(mm - rivalMm) <= (onward ? 3 * STEP_MM : STEP_MM) ? rivalReadings + 1 : 1
    rivalMm = mm
    if (rivalReadings < (suspect || !depthCardMm ? CROSSTALK_READINGS : 2)) return
    depthCardMm = mm
  }
  depthCardMm = (depthCardMm + mm) >> 1
  rivalReadings = unseenMs = 0
  const along = 1 + ((((depthCardMm - BACK_MM) * 254) / (FORWARD_MM - BACK_MM)) | 0)
  depth = along < 1 ? 1 : along > 255 ? 255 : along
}
