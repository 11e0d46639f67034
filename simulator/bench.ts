import type { Wiring } from "../wiring/wiring"
import type { Core } from "./core"
import { attachButtons, type Buttons } from "./parts/buttons"
import { attachBuzzer, type Buzzer } from "./parts/buzzer"
import { attachGallery, type Gallery } from "./parts/gallery"
import { attachLamps, type Lamps } from "./parts/lamps"
import { Lcd } from "./parts/lcd"
import { attachRoad, type Road } from "./parts/road"

/** A part of the wiring, to leave unplugged. */
export type PartName = Exclude<keyof Wiring, "name" | "description" | "runtime">

/** A core with the parts on its pins. */
export interface Bench<Chip extends Core = Core> {
  core: Chip
  wiring: Wiring
  lcd: Lcd
  buttons: Buttons
  lamps: Lamps
  buzzer: Buzzer
  road: Road
  gallery: Gallery
  /** Runs for at least this long. Use `core.at` for exact times. */
  run(millis: number): void
}

/** The firmware still expects the `missing` parts, and finds their pins floating. */
export function createBench<Chip extends Core>(
  core: Chip,
  wiring: Wiring,
  seed: number,
  missing: PartName[] = [],
): Bench<Chip> {
  const attached = { ...wiring }
  for (const part of missing) delete attached[part]
  return {
    core,
    wiring,
    lcd: new Lcd(core, attached.lcd),
    buttons: attachButtons(core, attached),
    lamps: attachLamps(core, attached),
    buzzer: attachBuzzer(core, attached),
    road: attachRoad(core, attached, seed),
    gallery: attachGallery(core, attached, seed),
    run: (millis) => core.runUntil(core.now() + millis * 1000),
  }
}
