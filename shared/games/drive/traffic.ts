// Traffic comes in waves of one or two cars, spaced so that a hand always has time to reach a free lane.
import { randomBelow } from "../../engine/random"
import { At, state } from "../../engine/state"
import { idiv } from "../../runtime"
import { CAR_LENGTH } from "./cars.data"
import {
  ABOVE,
  Car,
  Drive,
  LANE_WIDTH,
  LONGEST_CAR,
  PLAYER_LENGTH,
  ROAD_X,
  TOP_SPEED,
  TRAFFIC_KINDS,
} from "./layout"

const FIRST_SPEED = 24
const CARS_PER_SPEED_STEP = 3
const RUSH_HOUR_LEVEL = 60

/** Ticks of clear road between one wave and the next. */
const FIRST_GAP = 50
const LEAST_GAP = 18
/** From this speed on, the way through is never two lanes off. */
const NO_CROSSING_SPEED = 32
/** The most that a car trails its wave, in pixels. */
const STAGGER = 10

const LEFT = 1
const MIDDLE = 2
const RIGHT = 4

/** The lanes that the next wave blocks, or 0 until it is planned. */
export let blocked = 0
let lastBlocked = 0
let nextSlot = 0
let lastKind = 0

/** Rises with every car passed. Rush hour starts at top speed. */
function level(): number {
  return state.getAt(At.Score, "u16") + state[At.Mode] * RUSH_HOUR_LEVEL
}

export function setSpeed(): void {
  state[Drive.Speed] = Math.min(FIRST_SPEED + idiv(level(), CARS_PER_SPEED_STEP), TOP_SPEED)
}

export function startTraffic(): void {
  blocked = MIDDLE
  nextSlot = 0
  lastKind = 0
  setSpeed()
}

function addCar(lane: number, behind: number): void {
  const at = Drive.Cars + nextSlot
  nextSlot = (nextSlot + Car.Bytes) % (Drive.CarsEnd - Drive.Cars)
  lastKind = ((lastKind + randomBelow(TRAFFIC_KINDS - 1)) % TRAFFIC_KINDS) + 1
  state[at + Car.Start] = (ABOVE - CAR_LENGTH[lastKind] - behind - state[Drive.Travel]) & 0xff
  state[at + Car.X] = ROAD_X + lane * LANE_WIDTH
  state[at + Car.Kind] = lastKind
  state[at + Car.Passed] = 0
}

export function planWave(): void {
  const lane = 1 << randomBelow(3)
  if (randomBelow(64) < Math.min(2 * level() - 2, 48)) blocked = LEFT + MIDDLE + RIGHT - lane
  // Half of the lone cars come straight at the player, so no lane is safe to rest in.
  else blocked = randomBelow(2) ? lane : 1 << state[Drive.Lane]

  const crossing =
    (blocked === LEFT + MIDDLE && !(lastBlocked & LEFT)) ||
    (blocked === MIDDLE + RIGHT && !(lastBlocked & RIGHT))
  if (crossing && state[Drive.Speed] >= NO_CROSSING_SPEED) blocked = LEFT + RIGHT
}

/** Puts the planned wave above the screen, and returns how many pixels it must travel before the next. */
export function sendWave(): number {
  for (let lane = 0; lane < 3; lane++) {
    if (blocked & (1 << lane)) addCar(lane, randomBelow(STAGGER))
  }
  lastBlocked = blocked
  blocked = 0
  const gap = Math.max(FIRST_GAP - idiv(level(), 3), LEAST_GAP)
  return STAGGER + LONGEST_CAR + PLAYER_LENGTH + ((gap * state[Drive.Speed]) >> 4)
}
