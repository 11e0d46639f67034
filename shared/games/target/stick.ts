// Play with no gallery: a sight to steer, balloons to pop, and ducks in the way.
import { playSound } from "../../engine/audio"
import { At, Button, Pointer, TICKS_PER_SECOND, state } from "../../engine/state"
import { dive, duckAt } from "./ducks"
import {
  BALLOON_WIDTH,
  Booth,
  COUNTER_Y,
  Caption,
  Look,
  SIGHT_WIDTH,
  STAGE_WIDTH,
  STREAK_STEP,
  TARGET_WIDTH,
  Thing,
} from "./layout"
import { award, blunder, place, round, showBurst } from "./round"
import { MISS, POP, QUACK } from "./sounds.data"
import { hitTarget, target } from "./targets"

const DIRECTIONS = Button.Up | Button.Down | Button.Left | Button.Right
const SIGHT_MIDDLE = 7
const RIGHTMOST = STAGE_WIDTH - SIGHT_WIDTH
const LOWEST = COUNTER_Y - SIGHT_WIDTH
const RELOAD_TICKS = 12
const BULL_RADIUS = 4
const BALLOON_POINTS = 5
const BALLOON_TICKS = 2 * TICKS_PER_SECOND

let pushedTicks = 0
let reloadTicks = 0

export function startStick(): void {
  pushedTicks = reloadTicks = 0
  place(Booth.Sight, state[At.Gallery] ? Look.Hidden : Look.Sight, RIGHTMOST >> 1, LOWEST >> 1)
  state[Booth.Balloon] = Look.Hidden
}

/** Whether the sight is within `radius` of the middle of the round thing at `at`, which is `width` across. */
function aimedAt(at: number, width: number, radius: number): boolean {
  const across = state[Booth.Sight + Thing.X] + SIGHT_MIDDLE - state[at + Thing.X] - (width >> 1)
  const down = state[Booth.Sight + Thing.Y] + SIGHT_MIDDLE - state[at + Thing.Y] - (width >> 1)
  return across * across + down * down <= radius * radius
}

function moveSight(x: number, y: number): void {
  state[Booth.Sight + Thing.X] = x < 0 ? 0 : x > RIGHTMOST ? RIGHTMOST : x
  state[Booth.Sight + Thing.Y] = y < 0 ? 0 : y > LOWEST ? LOWEST : y
}

/** A tap nudges the sight and a push sweeps it. It drags over a target, so that it is easy to stop there. */
function steer(held: number): void {
  let step = ++pushedTicks < 4 ? 1 : pushedTicks < 8 ? 2 : pushedTicks < 16 ? 3 : 4
  if (step > 2 && target.at && aimedAt(target.at, TARGET_WIDTH, TARGET_WIDTH / 2 + 4)) step = 2
  moveSight(
    state[Booth.Sight + Thing.X] + (held & Button.Right ? step : held & Button.Left ? -step : 0),
    state[Booth.Sight + Thing.Y] + (held & Button.Down ? step : held & Button.Up ? -step : 0),
  )
}

/** The shot goes to whatever is in front. */
function fire(): void {
  const x = state[Booth.Sight + Thing.X] + SIGHT_MIDDLE
  const y = state[Booth.Sight + Thing.Y] + SIGHT_MIDDLE
  const duck = duckAt(x, y)
  reloadTicks = RELOAD_TICKS
  if (state[Booth.Balloon] && aimedAt(Booth.Balloon, BALLOON_WIDTH, BALLOON_WIDTH / 2 + 3)) {
    state[Booth.Balloon] = Look.Hidden
    round.ticksLeft += BALLOON_TICKS
    award(BALLOON_POINTS, x, y - 24)
    playSound(POP)
  } else if (duck) {
    dive(duck)
    blunder()
    showBurst(Look.Ouch, Caption.Ouch, x, y - 32)
    playSound(QUACK)
  } else if (target.at && aimedAt(target.at, TARGET_WIDTH, TARGET_WIDTH / 2 + 1)) {
    hitTarget(aimedAt(target.at, TARGET_WIDTH, BULL_RADIUS))
    if (round.streak % STREAK_STEP === 0) target.balloonDue = true
  } else {
    round.streak = 0
    showBurst(Look.Puff, Caption.None, x - 5, y - 5)
    playSound(MISS)
  }
}

export function playStick(mayFire: boolean): void {
  const pointer = state[At.Pointer]
  if (pointer) moveSight(state[At.PointerX] - SIGHT_MIDDLE, state[At.PointerY] - SIGHT_MIDDLE)
  // The shot goes where the sight was seen, before it moves on.
  if (reloadTicks) state[Booth.Sight] = --reloadTicks > RELOAD_TICKS / 2 ? Look.Recoil : Look.Sight
  else if (mayFire && (state[At.Pressed] & Button.A || pointer === Pointer.Clicked)) fire()
  if (state[At.Held] & DIRECTIONS) steer(state[At.Held])
  else pushedTicks = 0
}
