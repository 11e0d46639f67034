import { playSound } from "../../../engine/audio"
import { HEIGHT, WIDTH } from "../../../engine/screen"
import { At, Button, Lamp, state } from "../../../engine/state"
import { idiv } from "../../../runtime"
import { confirmed, solve } from "../flow"
import { BAR_HEIGHT, Brain, CURSOR_RADIUS, Odd, REACH, THING_COUNT } from "../layout"
import { WRONG } from "../sounds.data"

const TICKS_PER_POINT = 120
const POINTS_PER_MISS = 25
const RED_TICKS = 30

let ticks = 0
let heldTicks = 0
let redUntil = 0

function moveCursor(x: number, y: number): void {
  x = Math.min(Math.max(x, CURSOR_RADIUS), WIDTH - CURSOR_RADIUS)
  y = Math.min(Math.max(y, BAR_HEIGHT + CURSOR_RADIUS), HEIGHT - CURSOR_RADIUS)
  state[Odd.X] = x
  state[Odd.Y] = y
  state[Odd.Hover] = 0
  for (let thing = 0; thing < THING_COUNT; thing++) {
    const dx = state[Odd.Xs + thing] - x
    if (dx > REACH || dx < -REACH) continue
    const dy = state[Odd.Ys + thing] - y
    if (dy <= REACH && dy >= -REACH) state[Odd.Hover] = thing + 1
  }
}

export function updateOdd(): void {
  const held = state[At.Held] | state[At.Pressed]
  if (state[Brain.Timer] === 1) ticks = heldTicks = redUntil = 0
  ticks++
  if (ticks < redUntil) state[At.Lamps] = Lamp.Red
  heldTicks = held ? heldTicks + 1 : 0
  if (state[At.Pointer]) {
    moveCursor(state[At.PointerX], state[At.PointerY])
  } else if (held || ticks === 1) {
    const speed = heldTicks > 12 ? 3 : 2
    moveCursor(
      state[Odd.X] + (held & Button.Left ? -speed : held & Button.Right ? speed : 0),
      state[Odd.Y] + (held & Button.Up ? -speed : held & Button.Down ? speed : 0),
    )
  }
  if (!confirmed()) return

  const thing = state[Odd.Hover] - 1
  if (thing === state[Odd.Answer]) {
    moveCursor(state[Odd.Xs + thing], state[Odd.Ys + thing])
    solve(100 - POINTS_PER_MISS * state[Odd.Misses] - idiv(ticks, TICKS_PER_POINT))
    return
  }
  if (thing >= 0) state.setAt(Odd.Crossed, "u16", state.getAt(Odd.Crossed, "u16") | (1 << thing))
  state[Odd.Misses] = Math.min(state[Odd.Misses] + 1, 9)
  redUntil = ticks + RED_TICKS
  playSound(WRONG)
}
