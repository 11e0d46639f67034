import { playSound } from "../../engine/audio"
import { seedRandom } from "../../engine/random"
import { HEIGHT } from "../../engine/screen"
import { At, Button, Lamp, Request, Steering, repaint, state } from "../../engine/state"
import { CAR_SHAPE } from "./cars.data"
import {
  ABOVE,
  BACK_Y,
  CAR_WIDTH,
  COUNT_TICKS,
  Car,
  DASH_PERIOD,
  Drive,
  FRONT_Y,
  LANE_WIDTH,
  LONGEST_CAR,
  PLAYER_LENGTH,
  ROAD_X,
  SCENERY_PERIOD,
  SIGHT_COUNT,
  SWELL_PERIOD,
} from "./layout"
import { COUNT, CRASH, GO, NEW_BEST } from "./sounds.data"
import { feedTraffic, setSpeed, startTraffic } from "./traffic"

/** Pixels a tick. */
const SWERVE = 5
const SURGE = 2
const CRASH_TICKS = 84

/** The player has given up on the sensor for this game. */
let stickOnly = false
let ticks = 0
/** What is left over after whole pixels of traffic, in sixteenths. */
let spare = 0
/** How far the ground has scrolled, in sixty-fourths of a pixel. */
let ground = 0

export function startDrive(seed: number): void {
  seedRandom(seed)
  stickOnly = false
  ticks = 0
  spare = 0
  ground = 0
  state[Drive.Lane] = 1
  state[Drive.X] = ROAD_X + LANE_WIDTH
  state[Drive.Y] = BACK_Y
  state[Drive.Countdown] = 3 * COUNT_TICKS
  startTraffic()
}

function steer(byCard: boolean): void {
  let lane = state[At.Lane]
  if (!byCard) {
    lane = state[Drive.Lane]
    if (state[At.Repeated] & Button.Left && lane > 0) lane--
    if (state[At.Repeated] & Button.Right && lane < 2) lane++
  }
  state[Drive.Lane] = lane
  state[Drive.ByCard] = byCard ? 1 : 0
  const aside = ROAD_X + lane * LANE_WIDTH - state[Drive.X]
  if (aside) state[Drive.X] += aside > SWERVE ? SWERVE : aside < -SWERVE ? -SWERVE : aside

  const y = state[Drive.Y]
  let goal = y
  if (state[At.Held] & Button.Up) goal = FRONT_Y
  else if (state[At.Held] & Button.Down) goal = BACK_Y
  else if (state[At.Depth]) goal = BACK_Y - ((state[At.Depth] * (BACK_Y - FRONT_Y + 1)) >> 8)
  if (goal !== y) state[Drive.Y] = goal > y + SURGE ? y + SURGE : goal < y - SURGE ? y - SURGE : goal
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
  setSpeed()
}

function moveCars(pixels: number): void {
  const playerY = state[Drive.Y] + ABOVE
  for (let at = Drive.Cars; at < Drive.CarsEnd; at += Car.Bytes) {
    let y = state[at]
    if (!y) continue
    y += pixels
    state[at] = y < HEIGHT + ABOVE ? y : 0
    const below = y - playerY
    if (below <= -LONGEST_CAR) continue
    if (below < PLAYER_LENGTH) {
      const right = state[at + Car.X] - state[Drive.X]
      if (right < CAR_WIDTH && right > -CAR_WIDTH && touches(state[at + Car.Kind], right, below))
        crash(right, below)
    } else if (!state[at + Car.Passed]) {
      state[at + Car.Passed] = 1
      scorePoint()
    }
  }
}

/** The LCD cannot take the whole scene on every frame, so its parts take turns to move. */
function moveScenery(speed: number): void {
  ground = (ground + speed * 3) % (SCENERY_PERIOD * 128)
  state[Drive.Dashes] = (ground >> 6) % DASH_PERIOD
  const scroll = (ground >> 7) % SCENERY_PERIOD
  ticks = (ticks + 1) % (SWELL_PERIOD * 8)
  if (ticks & 1) {
    if (scroll < state[Drive.Beach]) state[Drive.Sight] = (state[Drive.Sight] + 1) % SIGHT_COUNT
    state[Drive.Beach] = scroll
  } else {
    state[Drive.Verge] = scroll
    if (ticks & 7) state.blitAt(Drive.PanelScore, state, At.Score, 2)
    else state[Drive.Swell] = ticks >> 3
  }
}

export function updateDrive(): void {
  if (state[Drive.Crash]) {
    state.blitAt(Drive.PanelScore, state, At.Score, 2)
    if (state[Drive.Crash] < CRASH_TICKS) state[Drive.Crash]++
    else state[At.Request] = Request.Finish
    return
  }

  if (state[Drive.Fault] && state[At.Pressed] & Button.A) stickOnly = true
  const steering = stickOnly ? Steering.Absent : state[At.Steering]
  const fault = steering > Steering.Tracking ? steering : 0
  if (fault !== state[Drive.Fault]) {
    state[Drive.Fault] = fault
    // A moment to find the road again.
    if (state[Drive.Countdown] < COUNT_TICKS) state[Drive.Countdown] = COUNT_TICKS
    repaint()
  }
  const countdown = state[Drive.Countdown]
  state[At.Lamps] = countdown ? Lamp.Yellow : Lamp.Green
  if (fault) return

  steer(steering === Steering.Tracking)
  if (countdown) {
    if (countdown % COUNT_TICKS === 0) playSound(COUNT)
    if (countdown === 1) playSound(GO)
    state[Drive.Countdown] = countdown - 1
    moveCars(0)
    return
  }
  const speed = state[Drive.Speed]
  spare += speed
  moveCars(spare >> 4)
  feedTraffic(spare >> 4)
  spare &= 15
  moveScenery(speed)
}
