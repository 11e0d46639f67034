import { expect, test } from "vitest"
import { COLUMN_BYTES, STRIP_WIDTH, WIDTH, frame } from "../../shared/engine/screen"
import { At, Button, Setting, shown, state } from "../../shared/engine/state"
import { draw, tick } from "../../shared/shell/console"
import { Screen } from "../../shared/shell/screens"
import { seededRandom } from "../../simulator/random"
import { STEPS, begin, runCount, step } from "./parity/script"

const STRIP_BYTES = STRIP_WIDTH * COLUMN_BYTES

/** Sends the strips that `draw` names to a pretend LCD, and compares that with a picture drawn from nothing. */
function checker() {
  const lcd = new Uint8Array(frame.length)
  shown[At.Repaint] = state[At.Repaint] + 100
  return (label) => {
    const strips = draw()
    for (let strip = 0; strip < WIDTH / STRIP_WIDTH; strip++) {
      if ((strips >> strip) & 1)
        lcd.set(frame.subarray(strip * STRIP_BYTES, (strip + 1) * STRIP_BYTES), strip * STRIP_BYTES)
    }
    const incremental = frame.slice()
    frame.fill(0x33)
    shown[At.Repaint]++
    draw()
    // The last row of each column is off the panel.
    const wrong = frame.findIndex(
      (byte, at) => (byte ^ lcd[at]) & (at % COLUMN_BYTES === COLUMN_BYTES - 1 ? 15 : 255),
    )
    const place = `x ${Math.floor(wrong / COLUMN_BYTES)}, y ${(wrong % COLUMN_BYTES) * 2}`
    expect(wrong, `${label}, on ${Screen[state[At.Screen]]} at ${place}`).toBe(-1)
    frame.set(incremental)
  }
}

test.each([...Array(runCount()).keys()])(
  "painting only what changed equals painting afresh: game run %i",
  (run) => {
    const random = seededRandom(run)
    begin(run)
    const check = checker()
    for (let count = 0; count < STEPS; count++) {
      step()
      check(`step ${count}`)
      for (let ticks = Math.floor(random() * 3); ticks > 0; ticks--) {
        tick(state[At.Held], 0)
        check(`a tick after step ${count}`)
      }
    }
  },
)

test("painting only what changed equals painting afresh: the console's screens", () => {
  const random = seededRandom(5)
  const pick = (choices) => choices[Math.floor(random() * choices.length)]
  const seen = new Set()
  begin(0)
  const check = checker()
  for (let count = 0; count < 1500; count++) {
    const leave = state[At.Screen] <= Screen.Playing && state[At.Screen] !== Screen.Menu
    const { Up, Down, Left, Right, A, B, Press } = Button
    const sensorByte = pick([At.RawMm, At.Light + 1, At.Light + 3, At.Depth])
    state[sensorByte] = random() * 256
    state[pick([At.Gallery, At.Saturated])] = random() * 8
    state[At.Steering] = pick([1, 1, 1, 0, 2, 3])
    tick(0, pick(leave ? [A, B, B] : [Up, Up, Up, Down, Down, Down, Down, Left, Right, A, A, A, B, Press]))
    state[Setting.Locked] = 0
    for (let ticks = random() * 9; ticks > 0; ticks--) {
      if (random() < 0.7) check(`press ${count}`)
      tick(0, 0)
    }
    seen.add(state[At.Screen])
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      Screen.Menu,
      Screen.Paused,
      Screen.Scores,
      Screen.Settings,
      Screen.Parts,
      Screen.SelfTest,
      Screen.Calibration,
    ]),
  )
})
