import { playSound } from "../../../shared/engine/audio"
import { drawPicture, drawText } from "../../../shared/engine/draw"
import { addGame } from "../../../shared/engine/game"
import { randomBelow, seedRandom } from "../../../shared/engine/random"
import { ALL_STRIPS, Colour, WIDTH, screen, strips } from "../../../shared/engine/screen"
import { At, Button, Request, shown, state } from "../../../shared/engine/state"
import { BALL, BEACH, BOING, COVER, DEMO, INSTRUCTIONS, SEAL } from "./art.data"

// All that `draw` needs is in `state`, a byte each.
const SEAL_X = At.Live
const BALL_X = At.Live + 1
const BALL_Y = At.Live + 2

const SEAL_Y = 106
const SEAL_WIDTH = 32
const BALL_SIZE = 8

// The rest is the rules' own: the ball's place and speed, in sixteenths of a pixel.
let x = 0
let y = 0
let across = 0
let down = 0

function start(seed: number): void {
  seedRandom(seed)
  x = 116 << 4
  y = 24 << 4
  across = 0
  down = 0
  state[SEAL_X] = 104
  state[BALL_X] = x >> 4
  state[BALL_Y] = y >> 4
}

function bounce(): void {
  const score = state.getAt(At.Score, "u16") + 1
  state.setAt(At.Score, "u16", score)
  down = -48
  across = Math.min(8 + score, 40) * (randomBelow(2) ? 1 : -1)
  playSound(BOING)
}

function update(): void {
  if (state[At.Held] & Button.Left && state[SEAL_X] > 0) state[SEAL_X] -= 2
  if (state[At.Held] & Button.Right && state[SEAL_X] < WIDTH - SEAL_WIDTH) state[SEAL_X] += 2

  if (x + across < 0 || x + across > (WIDTH - BALL_SIZE) << 4) across = -across
  x += across
  y += ++down
  state[BALL_X] = x >> 4
  state[BALL_Y] = y >> 4

  const offset = state[BALL_X] - state[SEAL_X]
  if (state[BALL_Y] + BALL_SIZE > 123) state[At.Request] = Request.Finish
  else if (down > 0 && state[BALL_Y] + BALL_SIZE >= SEAL_Y && offset > -BALL_SIZE && offset < SEAL_WIDTH)
    bounce()
}

function wipe(left: number, top: number, width: number, height: number): number {
  screen.fillRect(left, top, width, height, Colour.Cyan)
  return strips(left, width)
}

function draw(fresh: boolean): number {
  let changed = strips(state[SEAL_X], SEAL_WIDTH) | strips(state[BALL_X], BALL_SIZE)
  if (fresh) {
    drawPicture(BEACH, 0, 0)
    changed = ALL_STRIPS
  } else {
    changed |=
      wipe(shown[SEAL_X], SEAL_Y, SEAL_WIDTH, 20) | wipe(shown[BALL_X], shown[BALL_Y], BALL_SIZE, BALL_SIZE)
  }
  const score = state.getAt(At.Score, "u16")
  if (fresh || score !== shown.getAt(At.Score, "u16")) {
    changed |= wipe(4, 4, 60, 16)
    drawText(`${score}`, 4, 4, Colour.Navy, 2)
  }
  drawPicture(SEAL, state[SEAL_X], SEAL_Y)
  drawPicture(BALL, state[BALL_X], state[BALL_Y])
  return changed
}

addGame({
  id: "seal",
  title: "SEAL BALL",
  modes: ["Play"],
  cover: COVER,
  demo: DEMO,
  instructions: () => INSTRUCTIONS,
  start,
  update,
  draw,
})
