// What the console's own screens have in common: an awning, a title, a list, and a line of hints.
import { playSound } from "../engine/audio"
import { drawCentred, drawPicture, drawText } from "../engine/draw"
import { Colour, HEIGHT, WIDTH, screen, strips } from "../engine/screen"
import { At, Button, shown, state } from "../engine/state"
import { AWNING } from "./art.data"
import { CONFIRM_SOUND, MOVE_SOUND } from "./sounds.data"

export const ROW_HEIGHT = 13
export const LIST_TOP = 29
const HINT_TOP = 123
const LIST_ROWS = 7

export function drawHint(hint: string): void {
  screen.fillRect(0, HINT_TOP, WIDTH, HEIGHT - HINT_TOP, Colour.Black)
  drawCentred(hint, WIDTH / 2, HINT_TOP + 2, Colour.Grey, 1)
}

export function drawPage(title: string, hint: string): void {
  screen.fill(Colour.Navy)
  drawPicture(AWNING, 0, 0)
  drawCentred(title, WIDTH / 2, 10, Colour.Yellow, 2)
  drawHint(hint)
}

/** Whether a byte of the live state differs from what is on the screen. */
export function changed(at: number): boolean {
  return state[at] !== shown[at]
}

/** Paints the rows that need it, seven to a page, and returns their strips. */
export function drawList(
  labels: string[],
  x: number,
  top: number,
  width: number,
  fresh: boolean,
  valueOf?: (row: number) => string,
): number {
  const cursor = state[At.Cursor]
  const before = shown[At.Cursor]
  if (!fresh && cursor === before && !changed(At.Revision)) return 0
  const first = cursor - (cursor % LIST_ROWS)
  const turned = before < first || before >= first + LIST_ROWS
  if (turned && !fresh)
    screen.fillRect(x, top, width, Math.min(labels.length, LIST_ROWS) * ROW_HEIGHT, Colour.Navy)

  for (let row = first; row < first + LIST_ROWS && row < labels.length; row++) {
    if (!fresh && !turned && row !== cursor && row !== before) continue
    const y = top + (row - first) * ROW_HEIGHT
    const selected = row === cursor
    if (selected || !fresh) screen.fillRect(x, y, width, ROW_HEIGHT, selected ? Colour.Yellow : Colour.Navy)
    if (selected) drawText(">", x + 3, y + 3, Colour.Red, 1)
    drawText(labels[row], x + 12, y + 3, selected ? Colour.Black : Colour.White, 1)
    if (valueOf) {
      const value = valueOf(row)
      drawText(value, x + width - 4 - value.length * 6, y + 3, selected ? Colour.Black : Colour.Cyan, 1)
    }
  }
  return strips(x, width)
}

/** 1 if the `forward` direction was pushed on this tick, -1 if `back` was, and otherwise 0. */
export function nudge(back: Button, forward: Button): number {
  if (!(state[At.Repeated] & (back | forward))) return 0
  playSound(MOVE_SOUND)
  return state[At.Repeated] & forward ? 1 : -1
}

export function cycle(at: number, step: number, count: number): void {
  state[at] = (state[at] + step + count) % count
}

export function confirmed(): boolean {
  if (!(state[At.Pressed] & Button.A)) return false
  playSound(CONFIRM_SOUND)
  return true
}

/** Moves the cursor through a list, and says whether A chose its row. */
export function chosen(count: number): boolean {
  if (!state[At.Repeated]) return false
  cycle(At.Cursor, nudge(Button.Up, Button.Down), count)
  return confirmed()
}
