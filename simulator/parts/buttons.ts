import type { Wiring } from "../../wiring/wiring"
import type { Core } from "../core"

export type ButtonName = keyof NonNullable<Wiring["buttons"]>

export interface Buttons {
  set(name: ButtonName, down: boolean): void
}

/** Each switch joins its pin to ground, so the firmware must supply the pull-up. */
export function attachButtons(core: Core, { buttons }: Wiring): Buttons {
  return {
    set(name, down) {
      if (buttons) core.drive(buttons[name], down ? false : undefined)
    },
  }
}
