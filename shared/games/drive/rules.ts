import { playSound } from "../../engine/audio"
import { seedRandom } from "../../engine/random"
import { HEIGHT } from "../../engine/screen"
import { At, Button, Lamp, Request, Steering, repaint, state } from "../../engine/state"
import { CAR_SHAPE } from "./cars.data"
import {
  ABOVE,
  ALL_LANES,
  BACK_Y,
  CAR_WIDTH,
  COUNT_TICKS,
  Car,
  Drive,
  FRONT_Y,
  LANE_WIDTH,
  LEFT_LANE,
  LONGEST_CAR,
  MIDDLE_LANE,
  PLAYER_LENGTH,
  RIGHT_LANE,
  ROAD_X,
} from "./layout"
import { moveScenery, placeCardTab, startScenery, useSpareTurn } from "./scenery"
import { COUNT, CRASH, GO, NEW_BEST } from "./sounds.data"
import { blocked, planWave, sendWave, startTraffic } from "./traffic"

/** Pixels a tick. */
const SWERVE = 5
const SURGE = 2
/** The second sensor's readings wander, so the car keeps still for a smaller change than this. */
const LEAST_SURGE = 8
const CRASH_TICKS = 84

/** The player has given up on the sensor for this game. */
let stickOnly = false
/** The `Steering` that the last tick acted on. */
let steering = 0
/** What is left over after whole pixels of traffic, in sixteenths. */
let spare = 0
let pixelsToWave = 0
/** While the player keeps still, no car can hit, pass or leave before the traffic has come this far. */
let pixelsToCheck = 0
/** Nor can a swerve touch one before it has come this far. */
let pixelsToAbreast = 0
let depth = 0
let surging = false

export function startDrive(seed: number): void {
  seedRandom(seed)
  stickOnly = false
  steering = Steering.Absent
  spare = 0
  pixelsToWave = 0
  pixelsToCheck = pixelsToAbreast = 0
  depth = 0
  surging = false
  state[Drive.Lane] = 1
  state[Drive.X] = ROAD_X + LANE_WIDTH
  state[Drive.Y] = BACK_Y
  state[Drive.Countdown] = 3 * COUNT_TICKS
  state[Drive.Busy] = ALL_LANES
  startTraffic()
  startScenery()
}

function stickLane(): number {
  const lane = state[Drive.Lane]
  if (state[At.Repeated] & Button.Left && lane > 0) return lane - 1
  return state[At.Repeated] & Button.Right && lane < 2 ? lane + 1 : lane
}

function surge(): void {
  const y = state[Drive.Y]
  let goal = y
  depth = state[At.Depth]
  if (state[At.Held] & Button.Up) goal = FRONT_Y
  else if (state[At.Held] & Button.Down) goal = BACK_Y
  else if (depth) {
    goal = BACK_Y - SURGE * ((depth * ((BACK_Y - FRONT_Y) / SURGE + 1)) >> 8)
    if (!surging && goal < y + LEAST_SURGE && goal > y - LEAST_SURGE) return
  }
  surging = goal !== y
  if (!surging) return
  state[Drive.Y] = goal > y ? y + SURGE : y - SURGE
  pixelsToCheck = 0
}

/** Whether a car of this kind, so far right of the player and below, shares a pixel with the player's. */
function touches(kind: number, right: number, below: number): boolean {
  for (let column = right > 0 ? right : 0; column < CAR_WIDTH && column < CAR_WIDTH + right; column++) {
    const mine = CAR_SHAPE.getAt(4 * column, "i32")
    const theirs = CAR_SHAPE.getAt(4 * (kind * CAR_WIDTH + column - right), "i32")
    if (below > 0 ? (mine >> below) & theirs : (theirs >> -below) & mine) return true
  }
  return false
}

function crash(right: number, below: number): void {
  state[Drive.Crash] = 1
  state[Drive.CrashX] = state[Drive.X] + ((CAR_WIDTH + right) >> 1)
  state[Drive.CrashY] = state[Drive.Y] + ((PLAYER_LENGTH + below) >> 1)
  state[At.Lamps] = Lamp.Red
  playSound(CRASH)
}

function scorePoint(): void {
  const score = state.getAt(At.Score, "u16")
  state.setAt(At.Score, "u16", score + 1)
  if (score && score === state.getAt(At.Best, "u16")) playSound(NEW_BEST)
}

function checkCars(): void {
  let busy = MIDDLE_LANE
  pixelsToCheck = pixelsToAbreast = HEIGHT
  for (let at = Drive.Cars; at < Drive.CarsEnd; at += Car.Bytes) {
    if (!state[at]) continue
    const y = ((state[at + Car.Start] + state[Drive.Travel]) & 0xff) - ABOVE
    const x = state[at + Car.X]
    const below = y - state[Drive.Y]
    let pixels = HEIGHT - y
    if (below < PLAYER_LENGTH) {
      const right = x - state[Drive.X]
      const inLine = right < CAR_WIDTH && right > -CAR_WIDTH
      const toAbreast = -LONGEST_CAR - below
      if (toAbreast < pixelsToAbreast) pixelsToAbreast = toAbreast
      pixels = inLine ? toAbreast : PLAYER_LENGTH - below
      if (pixels < 0 && touches(state[at], right, below)) crash(right, below)
    } else if (!state[at + Car.Passed]) {
      state[at + Car.Passed] = 1
      scorePoint()
    }
    if (y >= HEIGHT) {
      state[at] = 0
      continue
    }
    if (pixels < pixelsToCheck) pixelsToCheck = pixels
    busy |= x === ROAD_X ? LEFT_LANE : x > ROAD_X + LANE_WIDTH ? RIGHT_LANE : 0
  }
  state[Drive.Busy] = state[Drive.Crash] || state[Drive.Countdown] ? ALL_LANES : busy
}

function burn(): void {
  state.blitAt(Drive.PanelScore, state, At.Score, 2)
  if (state[Drive.Crash] < CRASH_TICKS) state[Drive.Crash]++
  else state[At.Request] = Request.Finish
}

/** Gives the player a moment to find the road again. */
export function resumeDrive(): void {
  state[At.Lamps] = state[Drive.Crash] ? Lamp.Red : Lamp.Yellow
  state[Drive.Countdown] = Math.max(state[Drive.Countdown], COUNT_TICKS)
}

/** Stops the game while the sensor has a fault, unless the player takes the stick. */
function watchSensor(): void {
  if (state[Drive.Fault] && state[At.Pressed] & Button.A) stickOnly = true
  steering = stickOnly ? Steering.Absent : state[At.Steering]
  const fault = steering > Steering.Tracking ? steering : 0
  if (steering === Steering.Tracking) placeCardTab()
  else state[Drive.CardX] = 0
  if (fault === state[Drive.Fault]) return
  state[Drive.Fault] = fault
  resumeDrive()
  repaint()
}

function countDown(): void {
  const ticks = state[Drive.Countdown]--
  state[At.Lamps] = ticks === 1 ? Lamp.Green : Lamp.Yellow
  if (ticks % COUNT_TICKS === 0) playSound(COUNT)
  if (ticks === 1) playSound(GO)
  if (state[Drive.CardX]) placeCardTab()
  checkCars()
}

// Calls and loops are dear on the board, so an ordinary tick makes one call and looks at no car.
export function updateDrive(): void {
  if (state[Drive.Crash]) return burn()
  if (steering !== state[At.Steering] || steering > Steering.Tracking) {
    watchSensor()
    if (state[Drive.Fault]) return
  }

  if (steering === Steering.Tracking) state[Drive.Lane] = state[At.Lane]
  else if (state[At.Repeated]) state[Drive.Lane] = stickLane()
  const aside = ROAD_X + state[Drive.Lane] * LANE_WIDTH - state[Drive.X]
  if (aside) {
    state[Drive.X] += aside > SWERVE ? SWERVE : aside < -SWERVE ? -SWERVE : aside
    if (pixelsToAbreast < pixelsToCheck) pixelsToCheck = pixelsToAbreast
  }
  if (surging || state[At.Held] || state[At.Depth] !== depth) surge()
  if (state[Drive.Countdown]) return countDown()

  const speed = state[Drive.Speed]
  spare = (spare & 15) + speed
  const pixels = spare >> 4
  state[Drive.Travel] = (state[Drive.Travel] + pixels) & 0xff
  pixelsToWave -= pixels
  pixelsToCheck -= pixels
  pixelsToAbreast -= pixels
  if (pixelsToCheck <= 0) checkCars()
  if (!moveScenery(speed)) return
  if (!blocked) return planWave()
  if (pixelsToWave > 0) return useSpareTurn()
  pixelsToWave = sendWave()
  pixelsToCheck = 0
}
