import { longFrame } from "../shared/engine/long-frame"
import { ALL_STRIPS } from "../shared/engine/screen"
import { At, Lamp, Pointer, state } from "../shared/engine/state"
import { idiv } from "../shared/runtime"
import { draw, tick } from "../shared/shell/console"
import { showFault } from "../shared/shell/fault"
import { gameIgnoresCard } from "../shared/shell/play"
import { Screen } from "../shared/shell/screens"
import { readButtons } from "./drivers/buttons"
import { serviceBuzzer } from "./drivers/buzzer"
import { galleryInUse, moveGallery, readGallery } from "./drivers/gallery"
import { lightLamps } from "./drivers/lamps"
import { sendStrips } from "./drivers/lcd"
import { readSteering } from "./drivers/steering"
import { mirrorFrame, remoteHeld, remoteTapped, serviceLink } from "./link"
import { millis } from "./native"
import { serviceSaves } from "./saves"
import { waitUntil } from "./wait"

// Time is counted in thirds of a millisecond, so that a sixtieth of a second is a whole number.
const THIRDS_PER_TICK = 50
/** Beyond a quarter of a second, catching up would feel worse than losing the time. */
const MOST_THIRDS_OWED = 15 * THIRDS_PER_TICK

let thirdsOwed = THIRDS_PER_TICK
let tapped = 0

/** Runs the ticks that a late frame has missed, so that it does not slow the game's clock. */
function catchUp(held: number): void {
  while (thirdsOwed >= THIRDS_PER_TICK) {
    thirdsOwed -= THIRDS_PER_TICK
    state[At.Hits] = 0
    state[At.Pointer] = Pointer.Still
    tick(held, 0)
  }
}

/** A long frame must not hide a short tap. */
function catchTaps(): void {
  const held = readButtons()
  tapped |= held & ~state[At.Held]
}

export async function runFrames(): Promise<void> {
  let clock = millis()
  let lamps = 0
  lightLamps(lamps, Lamp.Green | Lamp.Yellow | Lamp.Red)
  longFrame.readButtons = catchTaps
  while (true) {
    await waitUntil(clock + idiv(THIRDS_PER_TICK + 2 - thirdsOwed, 3))
    const now = millis()
    thirdsOwed += (now - clock) * 3 - THIRDS_PER_TICK
    if (thirdsOwed > MOST_THIRDS_OWED) thirdsOwed = MOST_THIRDS_OWED
    clock = now
    state.setAt(At.Millis, "u16", now & 0xffff)
    const screen: Screen = state[At.Screen]
    const playing = screen === Screen.Playing
    let pinged = playing ? !gameIgnoresCard : screen === Screen.Calibration
    if (pinged) readSteering(now)
    if (playing) readGallery()
    const held = readButtons() | remoteHeld
    if (screen === Screen.SelfTest && !held) {
      pinged = true
      readSteering(now)
      readGallery()
    }
    const taps = tapped | remoteTapped
    tapped = 0
    let strips = 0
    try {
      tick(held, taps)
      if (thirdsOwed >= THIRDS_PER_TICK) catchUp(held)
      if (!playing || galleryInUse || state[At.Raised]) moveGallery()
      strips = draw()
    } catch (error) {
      ;(error as Error).print()
      showFault((error as Error).message || "" + error)
    }
    // On other frames nothing waits for the readings, so they give way to painting and to a hit's servo.
    if (!pinged && !strips && !state[At.Hits] && screen !== Screen.Demo) {
      readSteering(now)
      if (!playing) readGallery()
    }
    if (lamps !== state[At.Lamps]) {
      lightLamps(state[At.Lamps], lamps ^ state[At.Lamps])
      lamps = state[At.Lamps]
    }
    mirrorFrame()
    state[At.Pointer] = Pointer.Still

    if (strips === ALL_STRIPS) {
      catchTaps()
      await sendStrips(strips)
      catchTaps()
    } else if (strips) await sendStrips(strips)
    // Packets follow the pixels, which they would hold up by half a millisecond each.
    serviceBuzzer(now)
    serviceLink(now)
    if (!playing) serviceSaves(now)
  }
}
