import { PALETTE } from "../shared/engine/palette.data"
import { HEIGHT, WIDTH, screen } from "../shared/engine/screen"
import { At, shown, state } from "../shared/engine/state"
import { draw } from "../shared/shell/console"

/** Each palette colour as the LCD holds it. */
export const RGB565 = Array.from({ length: 16 }, (_, colour) => {
  const [red, green, blue] = PALETTE.subarray(colour * 3)
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3)
})

const lastRare = new Uint8Array(At.End - At.Rare)
let trustScreen = false

/**
 * Draws a mirrored state with the board's own view code, into 240×135 RGB565 pixels.
 * Returns false, and leaves them alone, if the state cannot be drawn: a game that this page lacks, say.
 */
export function mirrorState(mirrored: Uint8Array, pixels: Uint16Array): boolean {
  state.set(mirrored)
  // After a gap or a change of board, an equal repaint count proves nothing.
  const ticksApart = (state.getAt(At.Tick, "u16") - shown.getAt(At.Tick, "u16")) & 0xffff
  const rare = state.subarray(At.Rare)
  const sameScreen = [At.Screen, At.Game].every((at) => state[at] === shown[at])
  if (!trustScreen || !sameScreen || ticksApart > 30 || rare.some((byte, at) => byte !== lastRare[at])) {
    shown[At.Repaint] = state[At.Repaint] + 1
  }
  lastRare.set(rare)
  try {
    draw()
    trustScreen = true
  } catch {
    trustScreen = false
    return false
  }
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 0; y < HEIGHT; y++) pixels[y * WIDTH + x] = RGB565[screen.get(x, y)]
  }
  return true
}
