// The cursor's row works a lamp, the buzzer or a servo; beside it, every input is shown live.
import { audio } from "../engine/audio"
import { drawText } from "../engine/draw"
import { Scene } from "../engine/game"
import { Colour, screen, strips } from "../engine/screen"
import { At, Steering, shown, state } from "../engine/state"
import { LIST_SWEPT, LIST_TOP, List, ROW_HEIGHT, chosen, drawList } from "./list"
import { drawPage } from "./page"
import { TEST_SOUND } from "./sounds.data"

enum Input {
  Buttons,
  Sensor,
  Card,
  Second,
  FirstLdr,
}

const OUTPUTS: List = {
  labels: ["Green", "Yellow", "Red", "Buzzer", "Servo 1", "Servo 2", "Servo 3"],
  x: 20,
  top: LIST_TOP,
  width: 68,
}
const BUZZER_ROW = 3
const INPUTS = ["Buttons", "Sensor", "Card", "Second", "LDR 1", "LDR 2", "LDR 3"]
const BUTTON_LETTERS = "UDLRAB*"
const WORDS = ["none", "bright", "no echo", "stuck", "left", "middle", "right", "-"]
const NONE = -1
const TOO_BRIGHT = -2
const LEFT_LANE = -5
const NO_LANE = -8
const VALUE_X = 176
const VALUE_WIDTH = 48
const DIGITS_WIDTH = 24
const SIGN_BIT = 0x80

/** An i16 for each input: its reading, or a place in `WORDS` counted down from -1. */
const READINGS_AT = At.Live
const LAST_INPUT_AT = At.Live + 14

/** In steps of two pixels, so that noise seldom calls for painting. */
function barLength(level: number): number {
  return 2 + 2 * ((level * 3) >> 5)
}

function read(input: Input): number {
  const steering: Steering = state[At.Steering]
  if (input === Input.Buttons) return state[At.Held]
  // `WORDS` has each fault at its `Steering` number.
  if (input === Input.Sensor)
    return steering === Steering.Tracking
      ? state.getAt(At.RawMm, "u16") || NONE - Steering.Lost
      : NONE - steering
  if (input === Input.Card) return steering === Steering.Tracking ? LEFT_LANE - state[At.Lane] : NO_LANE
  if (input === Input.Second) return state[At.Depth] ? barLength(state[At.Depth]) : NONE
  const target = input - Input.FirstLdr
  if (!((state[At.Gallery] >> target) & 1)) return NONE
  return (state[At.Saturated] >> target) & 1 ? TOO_BRIGHT : barLength(state[At.Light + target * 2 + 1])
}

function drawReading(input: Input): void {
  const reading = state.getAt(READINGS_AT + input * 2, "i16")
  const y = LIST_TOP + input * ROW_HEIGHT + 2
  let words = ""
  screen.fillRect(VALUE_X, y, VALUE_WIDTH, 10, Colour.Black)
  if (reading < 0) words = WORDS[NONE - reading]
  else if (input === Input.Sensor) words = `${reading < 100 ? " " : ""}${reading} mm`
  else if (input === Input.Buttons) {
    for (let bit = 0; reading >> bit; bit++) if ((reading >> bit) & 1) words += BUTTON_LETTERS[bit]
  } else screen.fillRect(VALUE_X, y + 2, reading, 6, Colour.Green)
  if (words) drawText(words, VALUE_X + 2, y + 1, Colour.White, 1)
}

export const selfTest: Scene = {
  update: () => {
    const before = state[At.Cursor]
    const again = chosen(OUTPUTS.labels.length)
    const row = state[At.Cursor]
    state[At.Lamps] = row < BUZZER_ROW ? 1 << row : 0
    state[At.Raised] = row > BUZZER_ROW ? 1 << (row - BUZZER_ROW - 1) : 0
    // It sounds even with sounds switched off, or a sound buzzer would seem broken.
    if (row === BUZZER_ROW && (again || row !== before)) audio.effect = TEST_SOUND

    // A frame has time to paint one reading, or a step of the list.
    if (!(state[At.Sweep] & LIST_SWEPT)) return
    const input =
      state[At.Held] === state[READINGS_AT] ? (state[LAST_INPUT_AT] + 1) % INPUTS.length : Input.Buttons
    state.setAt(READINGS_AT + input * 2, "i16", read(input))
    state[LAST_INPUT_AT] = input
  },
  draw: (fresh) => {
    if (fresh) {
      drawPage("SELF-TEST", "Up/down Work a part    B Back")
      for (let input = 0; input < INPUTS.length; input++) {
        drawText(INPUTS[input], 126, LIST_TOP + input * ROW_HEIGHT + 3, Colour.Cyan, 1)
      }
    }
    let touched = drawList(OUTPUTS, fresh)
    // Only those that have been read since the last picture can differ, and usually that is one.
    const ticks = fresh ? INPUTS.length : (state.getAt(At.Tick, "u16") - shown.getAt(At.Tick, "u16")) & 0xffff
    const first = ticks === 1 ? state[LAST_INPUT_AT] : 0
    const last = ticks === 1 ? first : INPUTS.length - 1
    for (let input = first; input <= last; input++) {
      const at = READINGS_AT + input * 2
      if (!fresh && state[at] === shown[at] && state[at + 1] === shown[at + 1]) continue
      drawReading(input)
      const onlyDigits = input === Input.Sensor && (state[at + 1] | shown[at + 1]) < SIGN_BIT
      touched |= strips(VALUE_X, onlyDigits ? DIGITS_WIDTH : VALUE_WIDTH)
    }
    return touched
  },
}
