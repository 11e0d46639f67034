// Compiled for the board and imported by Node: the same readings go through the same filters.
import { randomBelow, seedRandom } from "../../../shared/engine/random"
import { Setting, state } from "../../../shared/engine/state"
import { depth, trackDepth } from "../../../shared/sensing/depth-tracker"
import {
  detectHits,
  fitSensors,
  restartSensor,
  sensors,
  triggerOf,
} from "../../../shared/sensing/hit-detector"
import { cardMm, eager, lane, trackCard } from "../../../shared/sensing/lane-tracker"

export const STEPS = 6000

const pins = [{ value: 0.5 }, { value: 0.5 }, { value: 0.5 }]
const laserFrames = [0, 0, 0]
let handMm = 100
let goalMm = 100
let room = 1
let standing = 0
let swingFrames = 0

export function begin(): void {
  seedRandom(1)
  state[Setting.NearLine] = 35
  state[Setting.FarLine] = 70
  fitSensors(pins, 1)
  for (const sensor of sensors) {
    sensor.attached = true
    sensor.reading = 0.5
    restartSensor(sensor)
  }
}

function steer(): string {
  if (!randomBelow(25)) goalMm = 30 + randomBelow(170)
  handMm += (goalMm - handMm) >> 2
  const mm = randomBelow(10) ? (randomBelow(10) ? handMm + randomBelow(9) : 20 + randomBelow(300)) : 0
  trackDepth(mm, 33, 0)
  trackCard(mm, eager ? 17 : 33, randomBelow(2) * 90)
  return `${lane} ${cardMm} ${eager} ${depth}`
}

function shoot(): string {
  if (!randomBelow(300)) room = (1 + randomBelow(20)) / 7
  if (swingFrames) swingFrames--
  else if (!randomBelow(90)) {
    standing = randomBelow(8)
    swingFrames = 14
  }
  for (let index = 0; index < 3; index++) {
    if (laserFrames[index]) laserFrames[index]--
    else if (!randomBelow(80)) laserFrames[index] = 2 + randomBelow(2) * randomBelow(90)
    const light =
      (room * (100 + randomBelow(5)) * (laserFrames[index] ? 2.5 + index : 1)) /
      ((standing >> index) & 1 ? 70 : 100)
    pins[index].value = light / (1 + light)
  }
  return `${detectHits(standing, swingFrames > 0)} ${(triggerOf(sensors[0]) * 1000) | 0}`
}

export function step(): string {
  return `${steer()} / ${shoot()}`
}
