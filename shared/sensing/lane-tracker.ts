// Turns noisy distances into a lane. A card cannot jump, so a reading that carries on its slide is believed
// at once. Any other is a rival, and is doubted until it has moved on like a card or outlasted a spike.
import { Setting, state } from "../engine/state"
import { CROSSTALK_MM } from "./depth-tracker"

/** Readings this close, plus the sensor's jitter, are the same place. It must exceed a turn of the echo loop. */
const SAME_PLACE_MM = 11
/** In millimetres a millisecond: a quick hand, and what a slide is allowed beyond half its last speed. */
const TOP_SPEED = 1.15
const SPEED_GAIN = 0.3
const LEAST_STEP_MM = 6
const LONGEST_SUSPECT_STEP_MM = 40
/** A slide is over when it has made no step for this long. */
const SLIDE_PAUSE_MS = 90

// Doubt is 1 for a plain jump, and less for a short one or when the card has been out of sight.
const LEAST_DOUBT = 0.18
const FULL_DOUBT_MM = 12
const UNSEEN_SPEED = 4.8
/** Added for a suspect: what may be the other sonar's echo, or the false near one that follows a loss. */
const SUSPECT_DOUBT = 0.2
const FALSE_NEAR_MM = 66
/** What each onward step takes off. A step counts if the one before was at most `STEP_SHRINK` times as long. */
const STEP_CREDIT = 0.17
const STEP_SHRINK = 8
/** The most time that one reading vouches for, and the share of that when it is a suspect. */
const READING_MS = 17
const SUSPECT_SHARE = 0.45
/** What each stray reading adds, when deciding whether the next one takes the rival's place. */
const STRAY_DOUBT = 0.46

// Patience is the time that takes off a doubt of 1. It follows the length of this sensor's spikes.
const FIRST_PATIENCE_MS = 58
const LEAST_PATIENCE_MS = 30
const MOST_PATIENCE_MS = 500
const SPIKE_LENGTHS = 5
const PATIENCE_RISE = 0.12
const PATIENCE_FALL = 0.025
/** What is left of it after a jump that was real. */
const AFTER_JUMP_SHARE = 0.96
/** A jump back within this time shows that the last one was a spike. */
const JUMP_BACK_MS = 260

/** A rival that stands still is confirmed at the slow rate, at which a ping cannot hear the one before. */
const EAGER_RIVAL_MS = 50
const EAGER_UNSEEN_MS = 200
/** A ping this soon after the last may hear that one come back from a wall 3 m away. */
const HASTY_MS = 25
// Hasty readings that fit nothing are counted. Past the limit the room has such a wall, and eagerness stops.
const STRAY_ECHO = 1000
const MOST_ECHOES = 8 * STRAY_ECHO
const ECHOES_OFF_PER_HASTY = 150

const LINE_SLACK_MM = 3
/** Millimetres past a line, summed over successive readings, that change the lane. */
const SLIDING_DRIFT_MM = 5
const RESTING_DRIFT_MM = 18
const FIRST_JITTER = 48

/** From the left. */
export let lane = 1
/** Where the card is believed to be; 0 before it is first seen. */
export let cardMm = 0
/** Time since a reading was believed. */
export let unseenMs = 0
/** Something is happening, and an early reading would settle it sooner. */
export let eager = false

let clockMs = 0
let lastLost = false
/** 1 or -1 during a slide, and otherwise 0. */
let heading = 0
let speed = 0
let stepMm = 0
let stepAt = 0

/** 0 when there is no rival. */
let rivalMm = 0
let rivalStepMm = 0
let rivalStepAt = 0
/** 0 until it has made an onward step. */
let rivalSpeed = 0
let rivalLastedMs = 0
let rivalSuspect = false
let doubt = 0
let strays = 0
let echoes = 0

let patienceMs = FIRST_PATIENCE_MS
let jumpedFromMm = 0
let jumpedAt = 0
/** Sixteen times the mean error of a resting card's readings. */
let jitter = FIRST_JITTER
let drift = 0
let decided = false

export function forgetCard(): void {
  cardMm = unseenMs = heading = rivalMm = jumpedFromMm = drift = echoes = 0
  patienceMs = FIRST_PATIENCE_MS
  jitter = FIRST_JITTER
  lane = 1
  eager = decided = false
}

function learnSpike(lastedMs: number): void {
  const changeMs = Math.min(LEAST_PATIENCE_MS + lastedMs * SPIKE_LENGTHS, MOST_PATIENCE_MS) - patienceMs
  patienceMs += changeMs * (changeMs > 0 ? PATIENCE_RISE : PATIENCE_FALL)
}

/** Makes a reading the rival, unless the one that stands is likelier. */
function challenge(mm: number, direction: number, suspect: boolean): void {
  const gapMm = (mm - cardMm) * direction
  let wanted = cardMm ? Math.min(LEAST_DOUBT + gapMm / (FULL_DOUBT_MM + unseenMs * UNSEEN_SPEED), 1) : 0.7
  if (suspect) wanted += SUSPECT_DOUBT
  if (rivalMm && doubt + strays * STRAY_DOUBT < wanted) {
    strays++
    return
  }
  doubt = wanted
  rivalMm = mm
  rivalStepMm = gapMm
  rivalStepAt = clockMs
  rivalSuspect = suspect
  rivalSpeed = rivalLastedMs = strays = 0
  eager = echoes < MOST_ECHOES
}

/** Weighs a reading that fits neither the card's place nor its slide, and says whether to believe it. */
function weighRival(mm: number, sameMm: number, elapsedMs: number, suspect: boolean): boolean {
  const direction = mm > cardMm ? 1 : -1
  const onMm = (mm - rivalMm) * direction
  const sinceStepMs = clockMs - rivalStepAt
  const onward =
    cardMm > 0 &&
    (rivalMm - cardMm) * direction > 0 &&
    onMm * STEP_SHRINK > rivalStepMm &&
    onMm <= (sameMm >> 1) + sinceStepMs * TOP_SPEED
  if (!rivalMm || !(onward || Math.abs(onMm) <= sameMm)) {
    if (elapsedMs < HASTY_MS) echoes += STRAY_ECHO
    if (echoes >= MOST_ECHOES) eager = false
    challenge(mm, direction, suspect)
    return false
  }
  if (onward) {
    doubt -= STEP_CREDIT
    rivalSpeed = onMm / sinceStepMs
    rivalMm = mm
    rivalStepMm = onMm
    rivalStepAt = clockMs
  }
  const vouchedMs = Math.min(elapsedMs, READING_MS)
  rivalLastedMs += vouchedMs
  doubt -= (suspect ? vouchedMs * SUSPECT_SHARE : vouchedMs) / patienceMs
  strays = 0
  eager = echoes < MOST_ECHOES && (rivalSpeed > 0 || rivalLastedMs < EAGER_RIVAL_MS)
  if (doubt > 0) return false

  if (rivalSpeed === 0) {
    const awayMs = clockMs - jumpedAt
    if (awayMs < JUMP_BACK_MS && Math.abs(mm - jumpedFromMm) <= sameMm) learnSpike(awayMs)
    else patienceMs = Math.max(patienceMs * AFTER_JUMP_SHARE, LEAST_PATIENCE_MS)
  }
  jumpedFromMm = cardMm
  jumpedAt = clockMs
  heading = direction
  speed = rivalSpeed
  return true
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
  clockMs += elapsedMs
  unseenMs += elapsedMs
  if (heading && clockMs - stepAt > SLIDE_PAUSE_MS) heading = 0
  if (echoes > 0) echoes -= elapsedMs < HASTY_MS ? ECHOES_OFF_PER_HASTY : 1
  if (!mm) {
    lastLost = true
    if (unseenMs > EAGER_UNSEEN_MS) eager = false
    return false
  }

  const sameMm = SAME_PLACE_MM + (jitter >> 4)
  const errorMm = mm < cardMm ? cardMm - mm : mm - cardMm
  const aheadMm = (mm - stepMm) * heading
  const suspect =
    (lastLost && mm < FALSE_NEAR_MM) || (otherCardMm > 0 && Math.abs(mm - otherCardMm) < CROSSTALK_MM)
  lastLost = false
  let moved = true
  if (
    aheadMm > LEAST_STEP_MM &&
    (!suspect || aheadMm <= LONGEST_SUSPECT_STEP_MM) &&
    aheadMm <= sameMm + (speed / 2 + SPEED_GAIN) * unseenMs
  ) {
    speed = aheadMm / (clockMs - stepAt)
  } else if (cardMm && errorMm <= sameMm) {
    moved = false
    if (rivalMm && !suspect && !rivalSuspect && rivalSpeed === 0) learnSpike(rivalLastedMs)
    if (!heading) jitter += errorMm - (jitter >> 4)
    cardMm += (mm - cardMm + 2) >> 2
  } else if (!weighRival(mm, sameMm, elapsedMs, suspect)) return false
  if (moved) {
    cardMm = stepMm = mm
    stepAt = clockMs
  }
  // The other sonar's echo, lying where the card was, must not keep a true rival out.
  if (moved || !suspect) rivalMm = 0
  unseenMs = 0
  eager = heading !== 0 && echoes < MOST_ECHOES
  return chooseLane(mm)
}
