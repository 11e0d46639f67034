// Turns noisy distances into a lane. A card cannot jump, so a reading that carries on its slide is believed
// at once. Any other is a rival, which must go further the same way, or outlast this sensor's recent spikes.
import { Setting, state } from "../engine/state"
import { CROSSTALK_MM } from "./depth-tracker"

/** Readings this close, plus the sensor's jitter, are the same place. */
const SAME_PLACE_MM = 8
/** In millimetres a millisecond: the quickest hand, and what a slide can gain between readings. */
const TOP_SPEED = 1.25
const SPEED_GAIN = 0.25
const LONGEST_STEP_MM = 70
/** A slide's second step is at most this many times its first. */
const STEP_GROWTH = 2.5
/** A slide is over when it has made no step for this long. */
const SLIDE_PAUSE_MS = 100
/** The card may have moved unseen in this time. */
const BLIND_MS = 60

/** Patience is how long a rival must last. Spikes raise it, and it wears off while there are none. */
const FIRST_PATIENCE_MS = 60
const LEAST_PATIENCE_MS = 16
const SPIKE_MARGIN_MS = 28
const MOST_PATIENCE_MS = 400
const PATIENCE_WEARS_MS = 15000
const RIVAL_EXPIRES_MS = 200
/** Later readings come at the slow rate, at which a ping cannot hear the one before. */
const EAGER_MS = 40

const LINE_SLACK_MM = 2
/** Millimetres past a line, summed over successive readings, that change the lane. */
const SLIDING_DRIFT_MM = 2
const RESTING_DRIFT_MM = 24

/** From the left. */
export let lane = 1
/** Where the card is believed to be; 0 before it is first seen. */
export let cardMm = 0
/** Time since a reading was believed. */
export let unseenMs = 0
/** Something is happening, and an early reading would settle it sooner. */
export let eager = false

/** 1 or -1 during a slide, and otherwise 0. */
let heading = 0
let speed = 0
let stepMm = 0
let stepAgeMs = 0

/** 0 when there is no rival. */
let rivalMm = 0
let rivalLastedMs = 0
let rivalAgeMs = 0
/** The share of `patienceMs` that it needs: less, the better it fits. */
let rivalDoubt = 1
/** How far a hand could have carried the card on from the rival; 0 if none could have got it there. */
let rivalReachMm = 0

let patienceMs = FIRST_PATIENCE_MS
/** The same for a suspect: a rival that may be the other sonar's echo. */
let suspectPatienceMs = FIRST_PATIENCE_MS
let rivalSuspect = false
let jumpedFromMm = 0
let jumpAgeMs = 0
let jumpSuspect = false
/** Sixteen times the mean error of a resting card's readings. */
let jitter = 48
let drift = 0
let decided = false

export function forgetCard(): void {
  cardMm = unseenMs = heading = rivalMm = jumpedFromMm = drift = 0
  patienceMs = suspectPatienceMs = FIRST_PATIENCE_MS
  jitter = 48
  lane = 1
  eager = decided = false
}

function outlast(spikeMs: number, suspect: boolean): void {
  const wantedMs = Math.min(SPIKE_MARGIN_MS + spikeMs * 1.5, MOST_PATIENCE_MS)
  if (wantedMs > suspectPatienceMs) suspectPatienceMs = wantedMs
  if (wantedMs > patienceMs && !suspect) patienceMs = wantedMs
}

/** Weighs a reading that fits neither the card's place nor its slide, and says whether to believe it. */
function weighRival(mm: number, sameMm: number, elapsedMs: number, suspect: boolean): boolean {
  const direction = mm > cardMm ? 1 : -1
  const gapMm = (mm - cardMm) * direction
  const onMm = (mm - rivalMm) * direction
  if (rivalAgeMs > RIVAL_EXPIRES_MS) rivalMm = 0

  if (rivalMm && onMm <= sameMm && onMm >= -sameMm) {
    rivalLastedMs += elapsedMs
    rivalAgeMs = 0
    eager = rivalLastedMs < EAGER_MS
    if (rivalLastedMs < (rivalSuspect ? suspectPatienceMs : patienceMs) * rivalDoubt) return false
    // A jump straight back shows that the last one was a spike which had outlasted patience.
    if (jumpAgeMs < MOST_PATIENCE_MS && Math.abs(mm - jumpedFromMm) <= sameMm) outlast(jumpAgeMs, jumpSuspect)
    jumpedFromMm = cardMm
    jumpSuspect = rivalSuspect
    jumpAgeMs = speed = 0
    heading = rivalDoubt < 1 || gapMm < 3 * sameMm ? direction : 0
    return true
  }
  if (rivalMm) {
    // One jittery reading and then crosstalk would look like a slide.
    if (suspect && gapMm - onMm < 2 * sameMm && gapMm > onMm) return false
    if (onMm > 0 && onMm < gapMm && onMm <= rivalReachMm && onMm <= sameMm + rivalAgeMs * TOP_SPEED) {
      heading = direction
      speed = onMm / rivalAgeMs
      return true
    }
    if (suspect) return false
  }
  rivalDoubt = 1
  rivalReachMm = 0
  if (cardMm && gapMm <= sameMm + unseenMs * TOP_SPEED) {
    if (!suspect) rivalReachMm = sameMm + gapMm * STEP_GROWTH
    if (direction === heading) rivalDoubt = 0.25
    else if (!suspect && (unseenMs > BLIND_MS || gapMm < 2 * sameMm)) rivalDoubt = 0.5
  }
  rivalMm = mm
  rivalSuspect = suspect
  rivalLastedMs = rivalAgeMs = 0
  eager = true
  return false
}

/** Summing the distance past a line lets a card rest on it, and still follows one that is just across. */
function chooseLane(mm: number): boolean {
  const near = state[Setting.NearLine] << 1
  const far = state[Setting.FarLine] << 1
  const reversed = state[Setting.Reversed]
  const zone = reversed ? 2 - lane : lane
  const seen = mm < near ? 0 : mm < far ? 1 : 2
  const pastMm = zone === 0 ? mm - near : zone === 2 ? far - mm : mm + mm < near + far ? near - mm : mm - far
  drift += pastMm - LINE_SLACK_MM - (jitter >> 6)
  if (drift < 0) drift = 0
  if (decided && (seen === zone || drift <= (heading ? SLIDING_DRIFT_MM : RESTING_DRIFT_MM))) return false
  decided = true
  drift = 0
  lane = reversed ? 2 - seen : seen
  return true
}

/**
 * Takes a reading, 0 for no echo, and says whether it has decided `lane` afresh.
 * `otherCardMm` is the second sonar's card, or 0.
 */
export function trackCard(mm: number, elapsedMs: number, otherCardMm: number): boolean {
  unseenMs += elapsedMs
  stepAgeMs += elapsedMs
  rivalAgeMs += elapsedMs
  jumpAgeMs += elapsedMs
  if (stepAgeMs > SLIDE_PAUSE_MS) heading = 0
  if (!mm) {
    eager = eager && unseenMs < RIVAL_EXPIRES_MS
    return false
  }

  const sameMm = SAME_PLACE_MM + (jitter >> 4)
  const errorMm = mm < cardMm ? cardMm - mm : mm - cardMm
  const aheadMm = (mm - stepMm) * heading
  let moved = true
  if (aheadMm > 3 && aheadMm <= LONGEST_STEP_MM && aheadMm <= sameMm + (speed + SPEED_GAIN) * unseenMs) {
    speed = aheadMm / stepAgeMs
  } else if (errorMm <= sameMm) {
    moved = false
    if (rivalMm && rivalLastedMs) outlast(rivalLastedMs, rivalSuspect)
    if (patienceMs > LEAST_PATIENCE_MS) patienceMs -= (patienceMs * elapsedMs) / PATIENCE_WEARS_MS
    if (suspectPatienceMs > FIRST_PATIENCE_MS) suspectPatienceMs -= elapsedMs / 500
    if (!heading) jitter += errorMm - (jitter >> 4)
    cardMm += (mm - cardMm + 2) >> 2
  } else {
    const suspect = otherCardMm > 0 && Math.abs(mm - otherCardMm) < CROSSTALK_MM
    if (!weighRival(mm, sameMm, elapsedMs, suspect)) return false
  }
  if (moved) {
    cardMm = stepMm = mm
    stepAgeMs = 0
  }
  rivalMm = unseenMs = 0
  eager = heading !== 0
  return chooseLane(mm)
}
