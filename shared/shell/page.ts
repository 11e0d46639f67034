// What the console's own screens have in common: an awning, a title and a line of hints.
import { playSound } from "../engine/audio"
import { drawCentred, drawPicture } from "../engine/draw"
import { Colour, HEIGHT, WIDTH, screen, strips } from "../engine/screen"
import { At, Button, shown, state } from "../engine/state"
import { AWNING } from "./art.data"
import { CONFIRM_SOUND, MOVE_SOUND } from "./sounds.data"

const HINT_TOP = 123

/** Paints over `letters` places of the line of hints, from `x`, and returns the strips. */
export function drawHint(words: string, x: number, letters: number, colour: Colour): number {
  screen.fillRect(x, HINT_TOP, letters * 6, HEIGHT - HINT_TOP, Colour.Black)
  drawCentred(words, x + letters * 3, HINT_TOP + 2, colour, 1)
  return strips(x, letters * 6)
}

export function drawPage(title: string, hint: string): void {
  screen.fill(Colour.Navy)
  drawPicture(AWNING, 0, 0)
  drawCentred(title, WIDTH / 2, 10, Colour.Yellow, 2)
  drawHint(hint, 0, WIDTH / 6, Colour.Grey)
}

/** Whether a byte of the live state differs from what is on the screen. */
export function changed(at: number): boolean {
  return state[at] !== shown[at]
}

/** 1 if the `forward` direction was pushed on this tick, -1 if `back` was, and otherwise 0. */
export function nudge(back: Button, forward: Button): number {
  if (!(state[At.Repeated] & (back | forward))) return 0
  playSound(MOVE_SOUND)
  return state[At.Repeated] & forward ? 1 : -1
}

export function confirmed(): boolean {
  if (!(state[At.Pressed] & Button.A)) return false
  playSound(CONFIRM_SOUND)
  return true
}
