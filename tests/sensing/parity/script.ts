// Compiled for the board and imported by Node: the same readings go through the same filters.
import { Setting, state } from "../../../shared/engine/state"
import { imul } from "../../../shared/runtime"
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
let dice = 1
let handMm = 100
let goalMm = 100
let room = 1
let standing = 0
let swingFrames = 0

function roll(sides: number): number {
  dice = imul(dice, 1103515245) ^ 12345
  return (dice >>> 16) % sides
}

export function begin(): void {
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
  if (!roll(25)) goalMm = 30 + roll(170)
  handMm += (goalMm - handMm) >> 2
  const mm = roll(10) ? (roll(10) ? handMm + roll(9) : 20 + roll(300)) : 0
  trackDepth(mm, 33, 0)
  trackCard(mm, eager ? 17 : 33, roll(2) * 90)
  return `${lane} ${cardMm} ${eager} ${depth}`
}

function shoot(): string {
  if (!roll(300)) room = (1 + roll(20)) / 7
  if (swingFrames) swingFrames--
  else if (!roll(90)) {
    standing = roll(8)
    swingFrames = 14
  }
  for (let index = 0; index < 3; index++) {
    if (laserFrames[index]) laserFrames[index]--
    else if (!roll(80)) laserFrames[index] = 2 + roll(2) * roll(90)
    const light =
      (room * (100 + roll(5)) * (laserFrames[index] ? 2.5 + index : 1)) / ((standing >> index) & 1 ? 70 : 100)
    pins[index].value = light / (1 + light)
  }
  return `${detectHits(standing, swingFrames > 0)} ${(triggerOf(sensors[0]) * 1000) | 0}`
}

export function step(): string {
  return `${steer()} / ${shoot()}`
}
