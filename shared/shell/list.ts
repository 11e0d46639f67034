// A list with a cursor, and a picture beside it. The LCD cannot take the whole of a move in one frame, so the
// move sweeps across in steps, one a tick: each half of the highlight, then the picture a share at a time.
import { drawShapes, drawText } from "../engine/draw"
import { Colour, screen, strips } from "../engine/screen"
import { At, Button, SWEEP_STEPS, shown, state } from "../engine/state"
import { Bytes } from "../runtime"
import { changed, confirmed, cycle, nudge } from "./page"
import { show } from "./screens"

export const ROW_HEIGHT = 13
export const LIST_TOP = 29
export const LIST_ROWS = 7
export const PICTURE_STEP = 2

const PICTURE_X = 140
const PICTURE_Y = 38
const PICTURE_WIDTH = 96
const MARGIN = 12
const LEFT_LETTERS = 8
const LEFT_WIDTH = MARGIN + LEFT_LETTERS * 6

/** How many bytes of the picture on the screen were asked for, and how many painted: a shape is never split. */
let asked = 0
let painted = 0

export function sweepStep(bytes: Bytes): number {
  return bytes[At.Sweep] & 7
}

/** The row that the part of the screen painted at `step` belongs to. */
function rowAt(step: number, bytes: Bytes): number {
  return sweepStep(bytes) < step ? bytes[At.Sweep] >> 3 : bytes[At.Cursor]
}

/** Moves the cursor through a list, and says whether A chose its row. Call it on every tick. */
export function chosen(count: number): boolean {
  if ((state[At.Sweep] & 7) < SWEEP_STEPS) state[At.Sweep]++
  if (!state[At.Repeated]) return false
  const before = state[At.Cursor]
  cycle(At.Cursor, nudge(Button.Up, Button.Down), count)
  const cursor = state[At.Cursor]
  if (cursor - (cursor % LIST_ROWS) !== before - (before % LIST_ROWS)) show(state[At.Screen], cursor)
  else if (cursor !== before) state[At.Sweep] = before << 3
  return confirmed()
}

/** Whether the list and its picture are on the screen as they should be. */
export function listIsStill(): boolean {
  return (
    state[At.Sweep] === shown[At.Sweep] &&
    state[At.Cursor] === shown[At.Cursor] &&
    state[At.Revision] === shown[At.Revision]
  )
}

/** Paints what needs it of the cursor's page of rows, and returns the strips. */
export function drawList(
  labels: string[],
  x: number,
  top: number,
  width: number,
  fresh: boolean,
  valueOf?: (row: number) => string,
): number {
  const first = state[At.Cursor] - (state[At.Cursor] % LIST_ROWS)
  const end = Math.min(first + LIST_ROWS, labels.length)
  let touched = 0
  for (let right = 0; right < 2; right++) {
    const lit = rowAt(right, state)
    const litBefore = rowAt(right, shown)
    const revalued = right && valueOf && changed(At.Revision)
    if (!fresh && !revalued && lit === litBefore) continue
    const left = right ? x + LEFT_WIDTH : x
    const span = right ? width - LEFT_WIDTH : LEFT_WIDTH
    touched |= strips(left, span)

    for (let row = first; row < end; row++) {
      // The first row may be the music, which can be switched from any other.
      if (!fresh && row !== lit && row !== litBefore && !(revalued && row === 0)) continue
      const y = top + (row - first) * ROW_HEIGHT
      const ink = row === lit ? Colour.Black : Colour.White
      screen.fillRect(left, y, span, ROW_HEIGHT, row === lit ? Colour.Yellow : Colour.Navy)
      if (right) drawText(labels[row].slice(LEFT_LETTERS), left, y + 3, ink, 1)
      else drawText(labels[row].slice(0, LEFT_LETTERS), left + MARGIN, y + 3, ink, 1)
      if (!right && row === lit) drawText(">", x + 3, y + 3, Colour.Red, 1)
      if (right && valueOf) {
        const value = valueOf(row)
        drawText(value, x + width - 2 - value.length * 6, y + 3, row === lit ? ink : Colour.Cyan, 1)
      }
    }
  }
  return touched
}

export function drawPictureFrame(): void {
  screen.fillRect(PICTURE_X - 2, PICTURE_Y - 2, PICTURE_WIDTH + 4, 76, Colour.White)
}

/** Paints what needs it of the 96×72 picture that goes with the cursor's row, and returns the strips. */
export function drawSidePicture(pictureOf: (row: number) => Bytes, fresh: boolean): number {
  const row = rowAt(PICTURE_STEP, state)
  const picture = pictureOf(row)
  const shares = sweepStep(state) - PICTURE_STEP + 1
  const end = shares > 0 ? (picture.length * shares) / (SWEEP_STEPS - PICTURE_STEP + 1) : picture.length
  const anew = fresh || end < asked || row !== rowAt(PICTURE_STEP, shown)
  asked = end
  if (anew) {
    painted = 0
    screen.fillRect(PICTURE_X, PICTURE_Y, PICTURE_WIDTH, 72, Colour.Navy)
  } else if (painted >= end) return 0
  painted = drawShapes(picture, PICTURE_X, PICTURE_Y, painted, end)
  return strips(PICTURE_X, PICTURE_WIDTH)
}
