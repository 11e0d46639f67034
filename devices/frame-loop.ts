import * as ds from "@devicescript/core"
import { At, Pointer, state } from "../shared/engine/state"
import { draw, tick } from "../shared/shell/console"
import { showFault } from "../shared/shell/fault"
import { Screen } from "../shared/shell/screens"
import { readButtons } from "./drivers/buttons"
import { serviceBuzzer } from "./drivers/buzzer"
import { moveGallery, readGallery } from "./drivers/gallery"
import { lightLamps } from "./drivers/lamps"
import { selectLcd, sendStrips } from "./drivers/lcd"
import { readSteering } from "./drivers/steering"
import { remote, serviceLink } from "./link"
import { serviceSaves } from "./saves"
import { waitUntil } from "./wait"

// Time is counted in thirds of a millisecond, so that a sixtieth of a second is a whole number.
const THIRDS_PER_TICK = 50
/** Beyond a quarter of a second, catching up would feel worse than losing the time. */
const MOST_THIRDS_OWED = 15 * THIRDS_PER_TICK

let thirdsOwed = THIRDS_PER_TICK
let tapped = 0

/** Runs every tick that is due, so that a late frame does not slow the game's clock. */
function update(): void {
  const held = readButtons() | remote.held
  tapped |= remote.tapped
  remote.tapped = 0
  while (thirdsOwed >= THIRDS_PER_TICK) {
    thirdsOwed -= THIRDS_PER_TICK
    tick(held, tapped)
    tapped = 0
    if (thirdsOwed < THIRDS_PER_TICK) break
    state[At.Hits] = 0
    state[At.Pointer] = Pointer.Still
  }
}

function readSensors(now: number): void {
  readSteering(now)
  readGallery()
}

export async function runFrames(): Promise<void> {
  let clock = ds.millis()
  let lamps = -1
  while (true) {
    const now = ds.millis()
    thirdsOwed = Math.min(thirdsOwed + (now - clock) * 3, MOST_THIRDS_OWED)
    clock = now
    if (thirdsOwed < THIRDS_PER_TICK) {
      await waitUntil(now + Math.idiv(THIRDS_PER_TICK - thirdsOwed + 2, 3))
      continue
    }

    selectLcd(true)
    state.setAt(At.Millis, "u16", now & 0xffff)
    const sensing = state[At.Screen] === Screen.Playing || state[At.Screen] >= Screen.Calibration
    if (sensing) readSensors(now)
    let strips = 0
    try {
      update()
      moveGallery()
      strips = draw()
    } catch (error) {
      ;(error as Error).print()
      showFault((error as Error).message || "" + error)
    }
    // Elsewhere the readings are only for the dashboard, so they give way to painting.
    if (!sensing && !strips) readSensors(now)
    if (lamps !== state[At.Lamps]) {
      lamps = state[At.Lamps]
      lightLamps(lamps)
    }
    serviceBuzzer(now)
    serviceLink(now)
    serviceSaves(now)
    state[At.Pointer] = Pointer.Still

    if (strips) {
      // A long frame must not hide a short tap.
      if (strips & 1) tapped = readButtons() & ~state[At.Held]
      await sendStrips(strips)
    }
    selectLcd(false)
  }
}
