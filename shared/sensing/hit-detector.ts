// Tells a laser from everything else that changes the light on a target, from one reading of each LDR a frame.
//
// A level is the logarithm of the LDR's conductance. Doubling the light adds about 0.5 to it in any room and
// with any resistor, so there is no threshold to set.

export interface LightPin {
  /** A new conversion each time, from 0 to 1. */
  readonly value: number
}

export interface Sensor {
  pin: LightPin
  attached: boolean
  standing: boolean
  /** This frame's reading and level, and the last frame's level. */
  reading: number
  level: number
  last: number
  /** The top of the levels before those two. It rides on flicker and noise. */
  peak: number
  /** How much flicker and noise usually bend the level from frame to frame. */
  ripple: number
  /** The least change that is more than ripple. */
  margin: number
  /** For how many frames in a row the level has been climbing. */
  climbing: number
  /** The level with no shadow and no laser, and for how many frames the level has been away from it. */
  room: number
  away: number
  /** How far above `room` a beam that has been dealt with is holding the level; 0 with no beam. */
  beam: number
  /** What `room` was before a beam stayed long enough to become part of it. */
  floor: number
  /** How much higher `room` is standing than lying; undefined until it has stood with no laser on it. */
  lift: number | undefined
  /** `peak` when the targets last began to swing. */
  before: number
  /** Frames left in which a rise is only the rest of the last hit. */
  blind: number
  /** Until this frame, whatever disturbed this sensor may yet reach the others. */
  disturbedUntil: number
  /** Frames left for a doubtful rise from `foot` to `top` to prove itself a flash by falling back. */
  waiting: number
  foot: number
  top: number
}

/** A slow LDR in a dim room shows about 0.2 of a 30 ms doubling. */
const LEAST_MARGIN = 0.11
/** This much in two frames, to above the room's level, is a laser even while shadows pass. */
const SURE_RISE = 0.75
/** What a lifting shadow seldom exceeds in two frames. */
const SHADOW_RISE = 0.3
/** The room's lamps may light another target this many times more weakly. */
const WITNESS_WEIGHT = 4
/** Lamps that have just come on are taken to flicker this much, until they show otherwise. */
const NEW_LAMP_RIPPLE = 0.12
/** Five times the light. */
const MOST_LIFT = 1.2
/** After this long, a shadow or a beam is taken to be the room. */
const HOLD_FRAMES = 480
const BRIGHTEN_FRAMES = 30
const DISTURBED_FRAMES = 210
const FLASH_FRAMES = 5
const FLASH_CLIMB_FRAMES = 3
/** After a swing, for the LDRs to catch up and for `peak` to find the top of the flicker. */
const WARM_UP_FRAMES = 4
const CONFIRMING_READINGS = 12
const PEAK_DECAY = 0.004
const NO_FLOOR = -99
/** These keep one step of the ADC from looking large at either end of its range. */
const DARK_SLACK = 0.006
const BRIGHT_SLACK = 0.005

export const sensors: Sensor[] = []
/** Frames until hits are judged again. */
export let warmUp = 0
let fullScale = 1
let frame = 0

/** `supply` is what the ADC would read at the top of the divider. */
export function fitSensors(pins: LightPin[], supply: number): void {
  fullScale = supply + BRIGHT_SLACK
  while (sensors.length) sensors.pop()
  for (const pin of pins) sensors.push({ pin: pin, ripple: LEAST_MARGIN / 2, margin: LEAST_MARGIN } as Sensor)
}

function levelOf(reading: number): number {
  return Math.log((reading + DARK_SLACK) / (fullScale - reading))
}

function readingOf(level: number): number {
  const ratio = Math.exp(level)
  return (ratio * fullScale - DARK_SLACK) / (1 + ratio)
}

/** Starts afresh from a lying target's `reading`, after a time in which the sensor was not watched. */
export function restartSensor(sensor: Sensor): void {
  sensor.level = sensor.last = sensor.peak = sensor.before = sensor.room = levelOf(sensor.reading)
  sensor.climbing = sensor.beam = sensor.blind = sensor.disturbedUntil = sensor.waiting = 0
  // One reading of a flickering room is soon overruled.
  sensor.away = HOLD_FRAMES - BRIGHTEN_FRAMES
  sensor.floor = NO_FLOOR
  sensor.standing = false
}

/** The reading that would count as a hit now. */
export function triggerOf(sensor: Sensor): number {
  return readingOf(Math.max(sensor.peak, sensor.room + sensor.beam) + sensor.margin)
}

/** What the target would read standing, with no laser on it. */
export function roomReadingOf(sensor: Sensor): number {
  const lift = sensor.standing || sensor.lift === undefined ? 0 : sensor.lift
  return readingOf(Math.min(sensor.room, sensor.peak) + lift)
}

/** Takes this frame's reading, and says whether anything is going on. Most frames cost only this. */
function read(sensor: Sensor): boolean {
  const reading = sensor.pin.value
  const level = levelOf(reading)
  const older = sensor.last
  const last = sensor.level
  let ripple = sensor.ripple
  // A steady climb has no bend, and a sudden one is not allowed to add much.
  let bend = (level + older) / 2 - last
  if (bend < 0) bend = -bend
  ripple += (bend > 2 * ripple + 0.05 ? ripple + 0.05 : bend - ripple) / 40
  let peak = sensor.peak - PEAK_DECAY
  if (peak < older) peak = older
  else if (peak > older + 4 * ripple) peak -= (peak - older - 4 * ripple) / (warmUp ? 1 : 3)
  const margin = LEAST_MARGIN + ripple
  sensor.reading = reading
  sensor.level = level
  sensor.last = last
  sensor.peak = peak
  sensor.ripple = ripple
  sensor.margin = margin
  sensor.climbing = level - peak > margin / 3 ? sensor.climbing + 1 : 0

  const excess = level - sensor.room
  if (excess > margin || excess < -margin || sensor.beam > 0) return true
  sensor.room += excess / 24
  sensor.away = 0
  return sensor.climbing + sensor.waiting + sensor.blind > 0
}

/** A swing changes the light by about as much as it did before. Much less is a shadow, and much more a laser. */
function endSwings(standing: number): void {
  let leastExcess = Infinity
  for (const sensor of sensors) {
    const stands = (standing & 1) === 1
    standing >>= 1
    if (!sensor.attached) continue
    if (stands !== sensor.standing) {
      const gain = sensor.peak - sensor.before
      // A laser that is waiting for the target says nothing about the room.
      const telling = stands && Math.max(sensor.peak, sensor.level) - sensor.before < MOST_LIFT
      if (telling && sensor.lift === undefined) sensor.lift = gain
      const lift = sensor.lift === undefined ? 0 : sensor.lift
      sensor.room += stands ? lift : -lift
      if (telling) sensor.lift = lift + Math.max(Math.min(gain - lift, 0.05), -0.05)
      if (stands) sensor.away = 0
      sensor.standing = stands
      sensor.floor = NO_FLOOR
    }
    leastExcess = Math.min(leastExcess, sensor.level - sensor.room)
  }
  for (const sensor of sensors) {
    const excess = sensor.level - sensor.room
    if (sensor.beam > 0) sensor.away = 0
    sensor.beam = excess > 1 + Math.max(leastExcess, 0) ? excess : 0
    sensor.blind = sensor.beam > 0 ? FLASH_FRAMES : 0
    sensor.waiting = 0
  }
}

/** Remembers the room's level through a shadow or a beam, and gives in to a change that lasts. */
function trackRoom(sensor: Sensor): void {
  const level = sensor.level
  const excess = level - sensor.room
  if (sensor.beam > 0) {
    // A fresh rise is left for `laserArrived` to judge.
    if (excess > sensor.beam && (sensor.blind || !sensor.climbing)) sensor.beam = excess
    else if (excess < sensor.beam / 2 && !sensor.blind) sensor.beam = sensor.away = 0
  } else if (Math.abs(level - sensor.floor) < sensor.margin) {
    sensor.room = sensor.floor
    sensor.floor = NO_FLOOR
  }
  // The dark may have a shadow in it that is yet to lift.
  const darkened = excess < -sensor.margin && sensor.away > 2
  if (darkened || (sensor.away < BRIGHTEN_FRAMES && excess > 2 * sensor.margin && !sensor.blind))
    sensor.disturbedUntil = frame + DISTURBED_FRAMES
  if (++sensor.away > (sensor.beam > 0 || excess < 0 ? HOLD_FRAMES : BRIGHTEN_FRAMES)) {
    if (sensor.beam > 0 || excess > MOST_LIFT) sensor.floor = sensor.room
    sensor.room = level
    sensor.beam = 0
  }
}

/** A spike on the wire is gone within the millisecond that this takes, and light is not. */
function stillLit(sensor: Sensor): boolean {
  let sum = 0
  for (let count = 0; count < CONFIRMING_READINGS; count++) sum += sensor.pin.value
  return levelOf(sum / CONFIRMING_READINGS) > sensor.peak + sensor.margin / 2
}

/** Whether a doubtful rise has fallen back, by more than lamps that flicker or go off would explain. */
function fellAlone(sensor: Sensor): boolean {
  let witnessed = 0
  for (const other of sensors)
    if (other !== sensor && other.attached) witnessed = Math.max(witnessed, other.last - other.level)
  const fall = sensor.top - sensor.level - 2 * witnessed
  if (witnessed > 2 * sensor.margin) sensor.waiting = 0
  return fall > Math.max((sensor.top - sensor.foot) / 2.5, sensor.margin + sensor.ripple)
}

/** Whether a laser has just arrived. The other sensors are witnesses to what the room did. */
function laserArrived(sensor: Sensor): boolean {
  const level = sensor.level
  const margin = sensor.margin
  if (sensor.blind) {
    sensor.blind = sensor.climbing ? FLASH_FRAMES : sensor.blind - 1
    return false
  }
  if (sensor.waiting) {
    sensor.waiting--
    if (level > sensor.top) sensor.top = level
    // A shadow that has lifted stays away, but a flash is soon over.
    else if (fellAlone(sensor)) return true
  }
  const excess = level - sensor.room
  let rise = level - sensor.peak
  if (rise < margin || (sensor.beam > 0 && excess < sensor.beam + 2 * margin)) return false

  // A laser comes out of the blue: at once, and on one target.
  let doubtful = sensor.climbing > 2 || (sensor.away > 3 && sensor.beam === 0)
  let witnessed = 0
  for (const other of sensors) {
    if (other === sensor || !other.attached) continue
    // One that began to climb well before this one is watching a shadow of its own, so only a spurt counts.
    const allowed = other.climbing < sensor.climbing + 3 ? other.ripple / 2 : SHADOW_RISE
    witnessed = Math.max(witnessed, other.level - other.peak - allowed)
    if (other.disturbedUntil > frame) doubtful = true
  }
  rise -= WITNESS_WEIGHT * witnessed
  if (rise < margin || !stillLit(sensor)) return false
  sensor.foot = sensor.peak
  if (!sensor.waiting) sensor.top = level
  sensor.waiting = sensor.climbing > FLASH_CLIMB_FRAMES ? 0 : FLASH_FRAMES
  return excess > margin && (!doubtful || rise > SURE_RISE)
}

/** When every sensor jumps at once, the lamps have come on. */
function noticeLamps(): void {
  for (const sensor of sensors) if (sensor.attached && sensor.level - sensor.peak < 3 * LEAST_MARGIN) return
  for (const sensor of sensors) sensor.ripple = Math.max(sensor.ripple, NEW_LAMP_RIPPLE)
}

/**
 * Call once a frame with a bit for each target that is up. Returns a bit for each of those that was hit.
 * While any target is `swinging`, its servo sags the supply and nothing is read.
 */
export function detectHits(standing: number, swinging: boolean): number {
  frame++
  if (swinging) {
    if (!warmUp) for (const sensor of sensors) sensor.before = sensor.peak
    warmUp = WARM_UP_FRAMES
    return 0
  }
  let busy = 0
  for (let index = 0; index < sensors.length; index++) {
    if (sensors[index].attached && read(sensors[index])) busy |= 1 << index
  }
  if (busy & (busy - 1)) noticeLamps()
  if (warmUp) {
    if (!--warmUp) endSwings(standing)
    return 0
  }

  let hits = 0
  for (let index = 0; busy >> index; index++) {
    const bit = 1 << index
    if (!(busy & bit)) continue
    const sensor = sensors[index]
    if (standing & bit && laserArrived(sensor)) {
      hits |= bit
      sensor.beam = Math.max(sensor.level - sensor.room, 0)
      sensor.blind = FLASH_FRAMES
      sensor.waiting = sensor.away = sensor.disturbedUntil = 0
    } else trackRoom(sensor)
  }
  return hits
}
