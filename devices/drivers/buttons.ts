import * as ds from "@devicescript/core"
import { BUTTONS } from "../wiring"

const up = BUTTONS[0]
const down = BUTTONS[1]
const left = BUTTONS[2]
const right = BUTTONS[3]
const a = BUTTONS[4]
const b = BUTTONS[5]
const press = BUTTONS[6]

/** Buttons that have not been seen up since power-on: shorted ones, which must not work the menu. */
let stuck = 0x7f

export function startButtons(): void {
  for (const pin of BUTTONS) pin.setMode(ds.GPIOMode.InputPullUp)
}

/** The `Button` bits that are down. One expression, because a loop takes three times as long. */
export function readButtons(): number {
  if (!up) return 0
  const released =
    up.value |
    (down.value << 1) |
    (left.value << 2) |
    (right.value << 3) |
    (a.value << 4) |
    (b.value << 5) |
    (press.value << 6)
  stuck &= ~released
  return 0x7f & ~(released | stuck)
}
