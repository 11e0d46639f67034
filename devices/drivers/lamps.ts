import * as ds from "@devicescript/core"
import { LAMPS } from "../wiring"

/** Takes `Lamp` bits: those to light, and those that differ from before. */
export function lightLamps(lit: number, changed: number): void {
  for (let index = 0; changed >> index && index < LAMPS.length; index++) {
    if ((changed >> index) & 1)
      LAMPS[index].setMode((lit >> index) & 1 ? ds.GPIOMode.OutputHigh : ds.GPIOMode.OutputLow)
  }
}
