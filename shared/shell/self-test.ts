// The cursor's row works a lamp, the buzzer or a servo; beside it, every input is shown live.
import { audio } from "../engine/audio"
import { drawText } from "../engine/draw"
import { Scene } from "../engine/game"
import { Colour, screen, strips } from "../engine/screen"
import { At, Steering, shown, state } from "../engine/state"
import { LIST_TOP, ROW_HEIGHT, changed, chosen, drawList, drawPage } from "./page"
import { TEST_SOUND } from "./sounds.data"

const OUTPUTS = ["Green", "Yellow", "Red", "Buzzer", "Servo 1", "Servo 2", "Servo 3"]
const BUZZER_ROW = 3
const INPUTS = ["Buttons", "Sensor", "Card", "Second", "LDR 1", "LDR 2", "LDR 3"]
const BUTTON_LETTERS = "UDLRAB*"
const STEERING_WORDS = ["none", "", "no echo", "stuck high"]
const LANES = ["left", "middle", "right"]
const VALUE_X = 160
const VALUE_WIDTH = 64

function drawValue(row: number, words: string): void {
  const y = LIST_TOP + row * ROW_HEIGHT + 2
  screen.fillRect(VALUE_X, y, VALUE_WIDTH, 10, Colour.Black)
  if (words) drawText(words, VALUE_X + 2, y + 1, Colour.White, 1)
}

/** `level` is from 0 to 255. */
function drawBar(row: number, level: number, colour: Colour): void {
  drawValue(row, "")
  screen.fillRect(VALUE_X, LIST_TOP + row * ROW_HEIGHT + 4, (level >> 2) + 1, 6, colour)
}

function drawLightSensors(fresh: boolean): void {
  const flags = (state[At.Gallery] ^ shown[At.Gallery]) | (state[At.Saturated] ^ shown[At.Saturated])
  for (let target = 0; target < 3; target++) {
    const bit = 1 << target
    const levelAt = At.Light + target * 2 + 1
    if (!(state[At.Gallery] & bit) || state[At.Saturated] & bit) {
      if (fresh || flags) drawValue(4 + target, state[At.Gallery] & bit ? "too bright" : "none")
    } else if (fresh || flags || (state[levelAt] ^ shown[levelAt]) > 3) {
      drawBar(4 + target, state[levelAt], Colour.Green)
    }
  }
}

export const selfTest: Scene = {
  update: () => {
    const before = state[At.Cursor]
    const again = chosen(OUTPUTS.length)
    const row = state[At.Cursor]
    state[At.Lamps] = row < BUZZER_ROW ? 1 << row : 0
    state[At.Raised] = row > BUZZER_ROW ? 1 << (row - BUZZER_ROW - 1) : 0
    // It sounds even with sounds switched off, or a sound buzzer would seem broken.
    if (row === BUZZER_ROW && (again || row !== before)) audio.effect = TEST_SOUND
  },
  draw: (fresh) => {
    if (fresh) {
      drawPage("SELF-TEST", "Up/down Work a part    B Back")
      for (let row = 0; row < INPUTS.length; row++) {
        drawText(INPUTS[row], 110, LIST_TOP + row * ROW_HEIGHT + 3, Colour.Cyan, 1)
      }
    }
    if (fresh || changed(At.Held)) {
      let held = ""
      for (let bit = 0; bit < BUTTON_LETTERS.length; bit++)
        held += (state[At.Held] >> bit) & 1 ? BUTTON_LETTERS[bit] : "."
      drawValue(0, held)
    }
    const steering = state[At.Steering]
    if (fresh || changed(At.Steering) || changed(At.RawMm) || changed(At.RawMm + 1)) {
      drawValue(
        1,
        steering === Steering.Tracking ? `${state.getAt(At.RawMm, "u16")} mm` : STEERING_WORDS[steering],
      )
    }
    if (fresh || changed(At.Steering) || changed(At.Lane)) {
      drawValue(2, steering === Steering.Tracking ? LANES[state[At.Lane]] : "-")
    }
    if (fresh || changed(At.Depth)) {
      if (state[At.Depth]) drawBar(3, state[At.Depth], Colour.Cyan)
      else drawValue(3, "none")
    }
    drawLightSensors(fresh)
    return strips(VALUE_X, VALUE_WIDTH) | drawList(OUTPUTS, 16, LIST_TOP, 72, fresh)
  },
}
