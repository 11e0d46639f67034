import * as ds from "@devicescript/core"
import { LAMPS } from "../wiring"

/** Takes `Lamp` bits. */
export function lightLamps(lamps: number): void {
  for (const pin of LAMPS) {
    pin.setMode(lamps & 1 ? ds.GPIOMode.OutputHigh : ds.GPIOMode.OutputLow)
    lamps >>= 1
  }
}
