import type { Wiring } from "../../wiring/wiring"
import type { Core } from "../core"

/** Which of the traffic lights are lit now. */
export type Lamps = Record<keyof NonNullable<Wiring["lamps"]>, boolean>

export function attachLamps(core: Core, wiring: Wiring): Lamps {
  const lamps: Lamps = { green: false, yellow: false, red: false }
  for (const [colour, pin] of Object.entries(wiring.lamps ?? {})) {
    core.onLevel(pin, (high) => (lamps[colour as keyof Lamps] = high))
  }
  return lamps
}
