import { drawPicture, drawText } from "../engine/draw"
import { Scene } from "../engine/game"
import { Colour } from "../engine/screen"
import { At, Lamp, TICKS_PER_SECOND, state } from "../engine/state"
import { FAULT_PAGE } from "./art.data"
import { confirmed, drawPage } from "./page"
import { Screen, goHome, showCleared, visit } from "./screens"

const COLUMNS = 36
const LINES = 4
const SPACE = 32
const TILDE = 126

export function showFault(message: string): void {
  showCleared(Screen.Fault, 0)
  state.blitAt(At.Rare, message, 0, COLUMNS * LINES)
}

export const fault: Scene = {
  update: () => {
    state[At.Lamps] = Lamp.Red
    if (visit.age > 10 * TICKS_PER_SECOND || (visit.age > TICKS_PER_SECOND && confirmed())) goHome()
  },
  draw: (fresh) => {
    if (!fresh) return 0
    drawPage("SORRY!", "A Menu")
    drawPicture(FAULT_PAGE, 0, 0)
    for (let line = 0; line < LINES; line++) {
      let words = ""
      for (let at = At.Rare + line * COLUMNS; words.length < COLUMNS && state[at]; at++) {
        words += String.fromCharCode(state[at] < SPACE || state[at] > TILDE ? SPACE : state[at])
      }
      drawText(words, 12, 70 + line * 10, Colour.Pink, 1)
    }
    return 0
  },
}
