// Tells a laser from everything else that changes the light on a target, from one reading of each LDR a frame.
//
// A level is the logarithm of the LDR's conductance. Doubling the light adds about 0.5 to it in any room and
// with any resistor, so there is no threshold to set.

export interface Sensor {
  attached: boolean
  standing: boolean
  /** The driver puts each frame's reading here, from 0 to 1. */
  reading: number
  /** This frame's level, and the last one's. */
  level: number
  last: number
  /** The top of the levels before those two. It rides on flicker and noise. */
  peak: number
  /** How much flicker and noise usually bend the level from frame to frame. */
  ripple: number
  /** For how many frames in a row the level has been climbing. */
  climbing: number
  /** The level with no shadow and no laser, and for how many frames the level has been away from it. */
  room: number
  away: number
  /** How far above `room` a beam that has been dealt with is holding the level; 0 with no beam. */
  beam: number
  /** How much higher `room` is standing than lying; undefined until the target has stood. */
  lift: number | undefined
  /** Frames left in which a rise is only the rest of the last hit. */
  blind: number
  /** Frames left in which whatever disturbed this sensor may yet reach the others. */
  disturbed: number
  /** Frames left for a doubtful rise from `foot` to `top` to prove itself a flash by falling back. */
  waiting: number
  foot: number
  top: number
}

/** A slow LDR in a dim room shows about 0.2 of a 30 ms doubling. */
const LEAST_MARGIN = 0.11
/** No shadow lifts this much in two frames, so it is a laser whatever else is going on. */
const SURE_RISE = 1.5
/** The room's lamps may light another target this many times more weakly. */
const WITNESS_WEIGHT = 4
/** After this long, a shadow or a beam is taken to be the room. */
const HOLD_FRAMES = 480
const BRIGHTEN_FRAMES = 30
const DISTURBED_FRAMES = 150
const FLASH_FRAMES = 5
const PEAK_DECAY = 0.004
/** These keep one step of the ADC from looking large at either end of its range. */
const DARK_SLACK = 0.01
const BRIGHT_SLACK = 0.005

export const sensors: Sensor[] = []
let fullScale = 1
let swung = false

/** `supply` is what the ADC would read at the top of the divider. */
export function fitSensors(count: number, supply: number): void {
  fullScale = supply + BRIGHT_SLACK
  swung = false
  while (sensors.length) sensors.pop()
  for (let index = 0; index < count; index++)
    sensors.push({ attached: false, ripple: LEAST_MARGIN / 2 } as Sensor)
}

function levelOf(reading: number): number {
  return Math.log((reading + DARK_SLACK) / (fullScale - reading))
}

function readSensor(sensor: Sensor): void {
  const older = sensor.last
  const ripple = sensor.ripple
  const level = levelOf(sensor.reading)
  // A steady climb has no bend, and a sudden one is not allowed to add much.
  const bend = Math.min(Math.abs((level + older) / 2 - sensor.level), 2 * ripple + 0.03)
  sensor.ripple += (bend - ripple) / 40
  sensor.peak = Math.max(older, Math.min(sensor.peak - PEAK_DECAY, older + 4 * ripple))
  sensor.last = sensor.level
  sensor.level = level
}

/** Starts afresh from one reading of a lying target, after a time in which the sensor was not watched. */
export function restartSensor(sensor: Sensor, reading: number): void {
  sensor.level = sensor.last = sensor.peak = sensor.room = levelOf(reading)
  sensor.climbing = sensor.away = sensor.beam = sensor.blind = sensor.disturbed = sensor.waiting = 0
  sensor.standing = false
}

/** The reading that would count as a hit now. */
export function triggerOf(sensor: Sensor): number {
  const ratio = Math.exp(Math.max(sensor.peak, sensor.room + sensor.beam) + (LEAST_MARGIN + sensor.ripple))
  return (ratio * fullScale - DARK_SLACK) / (1 + ratio)
}

/** A swing changes the light by about as much as it did before. Much less is a shadow, and much more a laser. */
function endSwings(standing: number): void {
  let leastExcess = Infinity
  for (const sensor of sensors) {
    const stands = (standing & 1) === 1
    standing >>= 1
    if (!sensor.attached) continue
    if (stands !== sensor.standing) {
      const gain = sensor.level - sensor.room
      const lift = sensor.lift === undefined ? (stands ? Math.min(gain, 1) : -gain) : sensor.lift
      sensor.room += stands ? lift : -lift
      if (stands && !sensor.away) sensor.lift = lift + Math.max(Math.min(gain - lift, 0.05), -0.05)
      sensor.standing = stands
    }
    leastExcess = Math.min(leastExcess, sensor.level - sensor.room)
  }
  for (const sensor of sensors) {
    const excess = sensor.level - sensor.room
    if (sensor.beam) sensor.away = 0
    sensor.beam = excess > 1 + Math.max(leastExcess, 0) ? excess : 0
    if (Math.abs(excess) < LEAST_MARGIN + sensor.ripple) sensor.room += excess / 2
    sensor.blind = sensor.waiting = 0
  }
}

/** Follows drift, and remembers the room's level through a shadow or a beam. */
function trackRoom(sensor: Sensor): void {
  const excess = sensor.level - sensor.room
  const distance = Math.abs(excess)
  if (sensor.disturbed) sensor.disturbed--
  if (sensor.beam) {
    if (excess > sensor.beam) sensor.beam = excess
    else if (excess < sensor.beam / 2) sensor.beam = sensor.away = 0
  } else if (distance < LEAST_MARGIN + sensor.ripple) {
    sensor.room += excess / 24
    sensor.away = 0
    return
  }
  if (distance > 2 * (LEAST_MARGIN + sensor.ripple) && !sensor.blind) sensor.disturbed = DISTURBED_FRAMES
  if (++sensor.away > (sensor.beam || excess < 0 ? HOLD_FRAMES : BRIGHTEN_FRAMES)) {
    sensor.room = sensor.level
    sensor.beam = 0
  }
}

/** Whether a laser has just arrived. The other sensors are witnesses to what the room did. */
function laserArrived(sensor: Sensor): boolean {
  const level = sensor.level
  const margin = LEAST_MARGIN + sensor.ripple
  let rise = level - sensor.peak
  sensor.climbing = rise > margin / 3 ? sensor.climbing + 1 : 0
  if (sensor.blind) {
    sensor.blind = sensor.climbing ? FLASH_FRAMES : sensor.blind - 1
    return false
  }
  if (sensor.waiting) {
    sensor.waiting--
    if (level > sensor.top) sensor.top = level
    // A shadow that has lifted stays away, but a flash is soon over.
    else if (sensor.top - level > Math.max((sensor.top - sensor.foot) / 2.5, margin + sensor.ripple))
      return true
  }
  if (rise < margin) return false

  const excess = level - sensor.room
  if (sensor.beam && excess < sensor.beam + 2 * margin) return false
  // A laser comes out of the blue: at once, and on one target.
  let doubtful = sensor.climbing > 2
  let witnessed = 0
  for (const other of sensors) {
    if (other === sensor || !other.attached) continue
    // One that began to climb well before this one is watching a shadow of its own.
    if (other.climbing < sensor.climbing + 3)
      witnessed = Math.max(witnessed, other.level - other.peak - other.ripple / 2)
    if (other.disturbed) doubtful = true
  }
  rise -= WITNESS_WEIGHT * witnessed
  if (rise < margin) return false
  sensor.foot = sensor.peak
  if (!sensor.waiting) sensor.top = level
  sensor.waiting = FLASH_FRAMES
  return rise > (excess < margin ? SURE_RISE : doubtful ? SURE_RISE / 2 : 0)
}

/**
 * Call once a frame, with a bit for each target that is up. Returns a bit for
 * each of those that was hit. While any target is `swinging`, its servo sags the supply and nothing is judged.
 */
export function detectHits(standing: number, swinging: boolean): number {
  for (const sensor of sensors) if (sensor.attached) readSensor(sensor)
  if (swung && !swinging) endSwings(standing)
  swung = swinging
  if (swinging) return 0

  let hits = 0
  let bit = 1
  for (const sensor of sensors) {
    if (sensor.attached) {
      if (laserArrived(sensor)) {
        hits |= bit
        sensor.beam = Math.max(sensor.level - sensor.room, 0)
        sensor.blind = FLASH_FRAMES
        sensor.waiting = sensor.away = 0
      }
      trackRoom(sensor)
    }
    bit <<= 1
  }
  return hits & standing
}
