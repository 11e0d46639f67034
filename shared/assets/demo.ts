import { Button } from "../engine/state"
import type { Bytes } from "../runtime"
import { bytesOf } from "./pack"

const BUTTONS: Record<string, number> = {
  U: Button.Up,
  D: Button.Down,
  L: Button.Left,
  R: Button.Right,
  A: Button.A,
  "-": 0,
}

/** `recording("-30 L4 UA2")` is nothing for 30 ticks, left for 4, then up and A for 2. */
export function recording(steps: string): Bytes {
  return bytesOf(
    steps
      .trim()
      .split(/\s+/)
      .flatMap((step) => {
        const [, letters, ticks] = /^([UDLRA]+|-)(\d+)$/.exec(step) ?? []
        if (!letters || Number(ticks) < 1 || Number(ticks) > 255) {
          throw new Error(`"${step}" is not a step; write U, D, L, R, A or -, then 1 to 255 ticks`)
        }
        return [[...letters].reduce((held, letter) => held | BUTTONS[letter], 0), Number(ticks)]
      }),
  )
}
