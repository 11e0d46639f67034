// One target at a time rises and waits to be hit: one of the real gallery's, or one that slides along a rail.
// A turn is two ticks.
import { playSound } from "../../engine/audio"
import { randomBelow } from "../../engine/random"
import { At, state } from "../../engine/state"
import { bytes, idiv } from "../../runtime"
import {
  BALLOON_WIDTH,
  Booth,
  GALLERY_SPACING,
  GALLERY_X,
  Look,
  Mode,
  RAIL_SPACING,
  STAGE_WIDTH,
  TARGET_WIDTH,
  TARGET_Y,
  Thing,
} from "./layout"
import { blunder, place, round, scoreHit } from "./round"
import { ESCAPE } from "./sounds.data"

/** A servo takes about this long to swing a target, and the picture keeps pace with it. */
const SWING_TURNS = 5
/** The game is at its fastest from this many targets on. */
const TOP_LEVEL = 32
const FUSE_PIXELS = 12
const RIGHTMOST = STAGE_WIDTH - TARGET_WIDTH
const BALLOON_Y = 98
const BALLOON_RISE = 2

/** `at` is the place in `state` of the target that is up or rising, and 0 between targets. */
export const target = { at: 0, level: 0, balloonDue: false }

const tilts = bytes(3)
let index = 0
let swinging = 0
let raisedAt = 0
let turnsToRise = 0
let fuse = 0
let fullFuse = 0
/** Along the rail, in quarters of a pixel. */
let position = 0
let speed = 0

/** Lays every target down: the real ones in a row, or else all out of sight. */
export function layTargets(): void {
  for (let each = 0; each < 3; each++) {
    const look = (state[At.Gallery] >> each) & 1 ? Look.Lying : Look.Hidden
    const at = Booth.Targets + each * Thing.Bytes
    place(at, look, GALLERY_X + each * GALLERY_SPACING, TARGET_Y + RAIL_SPACING)
    state[at + Thing.Detail] = tilts[each] = 0
  }
  target.at = swinging = state[At.Raised] = 0
  turnsToRise = 1
  target.balloonDue = false
}

export function startTargets(): void {
  target.level = 0
  index = randomBelow(3)
}

/** Any but the last one, unless there is no other. One that is too bright to be hit is the last resort. */
function chooseTarget(): void {
  let choices = state[At.Gallery] & ~state[At.Saturated] || state[At.Gallery] || 7
  choices = choices & ~(1 << index) || choices
  index = randomBelow(3)
  while (!((choices >> index) & 1)) index = randomBelow(3)
}

function raise(): void {
  chooseTarget()
  const level = target.level
  if (level < TOP_LEVEL) target.level++
  target.at = Booth.Targets + index * Thing.Bytes
  swinging |= 1 << index
  raisedAt = round.tick
  fuse = fullFuse = 95 - 2 * level
  if (state[At.Gallery]) return
  // The sight has a way to travel, which a laser has not.
  fuse = fullFuse += 10
  position = randomBelow(RIGHTMOST) * 4
  speed = randomBelow(2) ? idiv(level, 3) : -idiv(level, 3)
  place(target.at, Look.Lying, position >> 2, TARGET_Y + index * RAIL_SPACING)
}

function lower(): void {
  target.at = state[At.Raised] = 0
  swinging |= 1 << index
  turnsToRise = state[At.Mode] === Mode.Endless ? 16 : 16 - (target.level >> 2)
}

export function hitTarget(bull: boolean): void {
  scoreHit(
    round.tick - raisedAt,
    bull,
    state[target.at + Thing.X] + TARGET_WIDTH / 2,
    state[target.at + Thing.Y] - 18,
  )
  lower()
}

function swing(): void {
  for (let each = 0; each < 3; each++) {
    if (!((swinging >> each) & 1)) continue
    const at = Booth.Targets + each * Thing.Bytes
    const tilt = at === target.at ? tilts[each] + 1 : Math.max(tilts[each] - 1, 0)
    tilts[each] = tilt
    state[at + Thing.Detail] = 0
    state[at] = tilt || state[At.Gallery] ? Look.Lying + idiv(3 * tilt + 1, SWING_TURNS) : Look.Hidden
    if (!tilt || tilt === SWING_TURNS) swinging &= ~(1 << each)
  }
}

function burnFuse(): void {
  if (state[At.Mode] === Mode.Endless) {
    // The target waits for ever, but the streak does not.
    if (!--fuse) round.streak = 0
  } else if (--fuse) state[target.at + Thing.Detail] = 1 + idiv(fuse * FUSE_PIXELS, fullFuse)
  else {
    blunder()
    playSound(ESCAPE)
    lower()
  }
}

/** A balloon rises between two targets, as a reward. Says whether one is in the air. */
function floatBalloon(): boolean {
  if (target.balloonDue) {
    target.balloonDue = false
    place(Booth.Balloon, Look.Balloon, randomBelow(STAGE_WIDTH - BALLOON_WIDTH), BALLOON_Y)
  } else if (state[Booth.Balloon + Thing.Y] < BALLOON_RISE) state[Booth.Balloon] = Look.Hidden
  else state[Booth.Balloon + Thing.Y] -= BALLOON_RISE
  return state[Booth.Balloon] !== Look.Hidden
}

export function moveTargets(): void {
  const bit = 1 << index
  if (!target.at) {
    if (turnsToRise > 1) turnsToRise--
    else if (!floatBalloon()) raise()
  } else if (!state[At.Gallery]) {
    if (position + speed < 0 || position + speed > RIGHTMOST * 4) speed = -speed
    position += speed
    state[target.at + Thing.X] = position >> 2
    burnFuse()
  } else if (state[At.Saturated] & bit && state[At.Gallery] & ~state[At.Saturated]) lower()
  else if (state[At.Standing] & bit) burnFuse()
  if (swinging) swing()
  state[At.Raised] = target.at && state[At.Gallery] ? 1 << index : 0
}
