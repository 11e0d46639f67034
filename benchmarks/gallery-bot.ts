// Plays Hit the Target with the stick, from nothing but the state that the screen shows.
import { Button } from "../shared/engine/state"
import {
  BALLOON_WIDTH,
  Booth,
  DUCK_WIDTH,
  Look,
  SIGHT_WIDTH,
  TARGET_WIDTH,
  Thing,
} from "../shared/games/target/layout"

const SLOTS = [0, 1, 2].map((slot) => slot * Thing.Bytes)

/** The `Button` bits to hold. It fires when the sight is within `slack` pixels of its mark, and no duck is. */
export function chooseButtons(state: Uint8Array, slack = 6): number {
  const upright = SLOTS.map((slot) => Booth.Targets + slot).find((at) => state[at] === Look.Upright)
  const mark = upright ?? (state[Booth.Balloon] ? Booth.Balloon : undefined)
  if (mark === undefined) return 0
  const middle = (mark === Booth.Balloon ? BALLOON_WIDTH : TARGET_WIDTH) / 2 - (SIGHT_WIDTH >> 1)
  const [across, down] = [Thing.X, Thing.Y].map(
    (axis) => state[mark + axis] + middle - state[Booth.Sight + axis],
  )
  const duckInTheWay = SLOTS.some((slot) => {
    const [x, y] = [Thing.X, Thing.Y].map(
      (axis) => state[Booth.Sight + axis] + (SIGHT_WIDTH >> 1) - state[Booth.Ducks + slot + axis],
    )
    return x > -4 && x < DUCK_WIDTH + 4 && y > -2 && y < 18
  })
  const push = (offBy: number, back: Button, forward: Button): number =>
    Math.abs(offBy) <= slack / 2 ? 0 : offBy < 0 ? back : forward
  const fire = Math.hypot(across, down) <= slack && !duckInTheWay && state[Booth.Sight] === Look.Sight
  return push(across, Button.Left, Button.Right) | push(down, Button.Up, Button.Down) | (fire ? Button.A : 0)
}
