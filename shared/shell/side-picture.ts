// The 96×72 picture that goes with a list's cursor. After a move it is painted a share a tick, to fit the frames.
import { drawShapes } from "../engine/draw"
import { Colour, screen, strips } from "../engine/screen"
import { At, SWEEP_STEPS, shown, state } from "../engine/state"
import { Bytes, idiv } from "../runtime"
import { LIST_SWEPT, rowAt } from "./list"

export const PICTURE_X = 136
export const PICTURE_Y = 38
const WIDTH = 96
const HEIGHT = 72
const SHARES = 10

/** The shares that are still to come. */
export const SHARES_LEFT_AT = At.Live

/** How many bytes of the picture are on the screen. A shape is never split, so this can pass its share. */
let painted = 0

/** Call this on every tick, after `chosen`. */
export function advancePicture(): void {
  const step = state[At.Sweep] & SWEEP_STEPS
  if (step === LIST_SWEPT) state[SHARES_LEFT_AT] = SHARES - 1
  else if (step > LIST_SWEPT && state[SHARES_LEFT_AT]) state[SHARES_LEFT_AT]--
}

export function drawPictureFrame(): void {
  screen.fillRect(PICTURE_X - 2, PICTURE_Y - 2, WIDTH + 4, HEIGHT + 4, Colour.White)
}

/** Paints what needs it, and returns the strips. */
export function drawSidePicture(pictures: Bytes[], fresh: boolean): number {
  const sharesLeft = state[SHARES_LEFT_AT]
  const row = rowAt(LIST_SWEPT, state)
  if (fresh || sharesLeft > shown[SHARES_LEFT_AT] || row !== rowAt(LIST_SWEPT, shown)) {
    painted = 0
    screen.fillRect(PICTURE_X, PICTURE_Y, WIDTH, HEIGHT, Colour.Navy)
  } else if (sharesLeft === shown[SHARES_LEFT_AT]) return 0
  const picture = pictures[row]
  painted = drawShapes(
    picture,
    PICTURE_X,
    PICTURE_Y,
    painted,
    idiv(picture.length * (SHARES - sharesLeft), SHARES),
  )
  return strips(PICTURE_X, WIDTH)
}
