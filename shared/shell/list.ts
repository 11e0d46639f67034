// A list with a cursor. The LCD cannot take the whole of a move in one frame, so the highlight sweeps across in
// steps, one a tick: its left half, then its right.
import { drawText } from "../engine/draw"
import { Colour, screen, strips } from "../engine/screen"
import { At, Button, SWEEP_STEPS, shown, state } from "../engine/state"
import { Bytes } from "../runtime"
import { confirmed, nudge } from "./page"
import { show } from "./screens"

export const ROW_HEIGHT = 13
export const LIST_TOP = 29
export const LIST_ROWS = 7
/** The first step of a move that paints nothing of the list. */
export const LIST_SWEPT = 2

const MARGIN = 12
const LEFT_LETTERS = 8
const LEFT_WIDTH = MARGIN + LEFT_LETTERS * 6

/** The row that the part of the screen painted at `step` belongs to. */
export function rowAt(step: number, bytes: Bytes): number {
  return (bytes[At.Sweep] & SWEEP_STEPS) < step ? bytes[At.Sweep] >> 2 : bytes[At.Cursor]
}

/** Moves the cursor through the rows from `first` to before `end`, and says whether A chose one. Call it on every tick. */
export function chosen(end: number, first = 0): boolean {
  if ((state[At.Sweep] & SWEEP_STEPS) < SWEEP_STEPS) state[At.Sweep]++
  if (!state[At.Repeated]) return false
  const before = state[At.Cursor]
  const count = end - first
  const cursor = first + ((before - first + nudge(Button.Up, Button.Down) + count) % count)
  state[At.Cursor] = cursor
  if (cursor - (cursor % LIST_ROWS) !== before - (before % LIST_ROWS)) show(state[At.Screen], cursor)
  else if (cursor !== before) state[At.Sweep] = before << 2
  return confirmed()
}

/** Where a list stands, and what it says. */
export interface List {
  labels: string[]
  x: number
  top: number
  width: number
  /** What a row shows at its right end. It is painted again whenever `At.Revision` changes. */
  valueAt?: (row: number) => string
}

function drawLeftHalf(list: List, row: number, lit: boolean): void {
  const y = list.top + (row % LIST_ROWS) * ROW_HEIGHT
  screen.fillRect(list.x, y, LEFT_WIDTH, ROW_HEIGHT, lit ? Colour.Yellow : Colour.Navy)
  drawText(
    list.labels[row].slice(0, LEFT_LETTERS),
    list.x + MARGIN,
    y + 3,
    lit ? Colour.Black : Colour.White,
    1,
  )
  if (lit) drawText(">", list.x + 3, y + 3, Colour.Red, 1)
}

function drawRightHalf(list: List, row: number, lit: boolean): void {
  const x = list.x + LEFT_WIDTH
  const y = list.top + (row % LIST_ROWS) * ROW_HEIGHT
  const rest = list.labels[row].slice(LEFT_LETTERS)
  screen.fillRect(x, y, list.width - LEFT_WIDTH, ROW_HEIGHT, lit ? Colour.Yellow : Colour.Navy)
  if (rest) drawText(rest, x, y + 3, lit ? Colour.Black : Colour.White, 1)
  if (!list.valueAt) return
  const value = list.valueAt(row)
  drawText(value, list.x + list.width - 2 - value.length * 6, y + 3, lit ? Colour.Black : Colour.Cyan, 1)
}

/** Paints what needs it of the cursor's page of rows, and returns the strips. */
export function drawList(list: List, fresh: boolean): number {
  const cursor = state[At.Cursor]
  const revalued = state[At.Revision] !== shown[At.Revision]
  const steps = state[At.Sweep] & shown[At.Sweep]
  if (!fresh && !revalued && cursor === shown[At.Cursor] && steps & LIST_SWEPT) return 0
  const litRight = rowAt(1, state)
  if (fresh) {
    const first = cursor - (cursor % LIST_ROWS)
    for (let row = first; row < first + LIST_ROWS && row < list.labels.length; row++) {
      drawLeftHalf(list, row, row === cursor)
      drawRightHalf(list, row, row === litRight)
    }
    return 0
  }

  let touched = 0
  if (cursor !== shown[At.Cursor]) {
    drawLeftHalf(list, shown[At.Cursor], false)
    drawLeftHalf(list, cursor, true)
    touched = strips(list.x, LEFT_WIDTH)
  }
  const litBefore = rowAt(1, shown)
  if (litRight === litBefore && !(revalued && list.valueAt)) return touched
  if (litRight !== litBefore) drawRightHalf(list, litBefore, false)
  // The first row may be the music, which can be switched from any other.
  if (revalued && litRight && cursor < LIST_ROWS) drawRightHalf(list, 0, false)
  if (revalued && litRight !== cursor) drawRightHalf(list, cursor, false)
  drawRightHalf(list, litRight, true)
  return touched | strips(list.x + LEFT_WIDTH, list.width - LEFT_WIDTH)
}
