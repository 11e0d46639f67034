// A duck swims to and fro on each rail. Beside a real gallery they are only scenery.
import { randomBelow } from "../../engine/random"
import { At, state } from "../../engine/state"
import { Booth, DUCK_HEIGHT, DUCK_WIDTH, DUCK_Y, Look, RAIL_SPACING, STAGE_WIDTH, Thing } from "./layout"
import { place } from "./round"

const RIGHTMOST = STAGE_WIDTH - DUCK_WIDTH
const STROKE = 3
const DIVE_STROKES = 6

let diveStrokes = 0

/** Call after the targets are laid out: a sun goes over each one that has too much light. */
export function placeDucks(): void {
  for (let rail = 0; rail < 3; rail++) {
    const at = Booth.Ducks + rail * Thing.Bytes
    const look = state[At.Gallery] && rail === 1 ? Look.Hidden : Look.DuckLeft + (rail & 1)
    if ((state[At.Saturated] >> rail) & 1)
      place(at, Look.Sun, state[Booth.Targets + rail * Thing.Bytes + Thing.X] + 3, 24)
    else place(at, look, randomBelow(RIGHTMOST), DUCK_Y + rail * RAIL_SPACING)
  }
}

export function moveDucks(turn: number): void {
  const at = Booth.Ducks + (turn % 3) * Thing.Bytes
  const look = state[at]
  if (look === Look.DuckDiving) {
    if (--diveStrokes <= 0) state[at] = Look.DuckLeft
  } else if (look === Look.DuckLeft || look === Look.DuckRight) {
    const x = state[at + Thing.X] + (look === Look.DuckLeft ? -STROKE : STROKE)
    if (x < 0 || x > RIGHTMOST) state[at] = Look.DuckLeft + Look.DuckRight - look
    else state[at + Thing.X] = x
  }
}

/** The place in `state` of the duck at a point, or 0. The gap over its back does not count. */
export function duckAt(x: number, y: number): number {
  for (let at = Booth.Ducks; at < Booth.Balloon; at += Thing.Bytes) {
    const across = x - state[at + Thing.X]
    const fromBeak = state[at] === Look.DuckRight ? DUCK_WIDTH - 1 - across : across
    const down = y - state[at + Thing.Y]
    if (fromBeak > 2 && fromBeak < DUCK_WIDTH - 1 && down > (fromBeak < 10 ? 0 : 7) && down < DUCK_HEIGHT)
      return at
  }
  return 0
}

export function dive(at: number): void {
  state[at] = Look.DuckDiving
  diveStrokes = DIVE_STROKES
}
