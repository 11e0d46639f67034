// What the virtual board cannot show: the real runtime's timer, interrupts, DMA and USB stack under the real firmware.
import { beforeAll, expect, it } from "vitest"
import { plugInSensors } from "../../benchmarks/rig"
import { At } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { measureFrames, onFrame } from "../../simulator/frame-meter"
import { mirrored } from "../../simulator/mirrored"
import { buildFirmware } from "../../toolchain/firmware"
import { TIMEOUT, pick } from "../soak/length"
import { expectAlive, visitor } from "../soak/visitor"
import { describeOnPico, imageOf, powerOn } from "./files"

/** Longer than generating a maze, or compacting the store. */
const HANG_MICROS = 400_000
const CLOCK_WRAP_MICROS = 2 ** 32

/** Returns a check that the frames never stopped, and that the buzzer and the servos were in use. */
function keepWatch(pico) {
  const seen = { frames: 0, notes: 0, servoMoves: 0, longestMicros: 0 }
  let lastMicros = pico.core.now()
  const noteGap = () => {
    seen.longestMicros = Math.max(seen.longestMicros, Math.round(pico.core.now() - lastMicros))
    lastMicros = pico.core.now()
  }
  onFrame(pico, () => (seen.frames++, noteGap()))
  pico.buzzer.onTone(() => seen.notes++)
  pico.gallery.onCommand(() => seen.servoMoves++)
  return () => {
    noteGap()
    console.log(`${Math.round(pico.core.now() / 1e6)} s:`, seen)
    expect(seen.longestMicros).toBeLessThan(HANG_MICROS)
    expect(Math.min(seen.notes, seen.servoMoves)).toBeGreaterThan(0)
    expect(pico.core.resets).toBe(0)
  }
}

describeOnPico("the arcade, with sensors and music", () => {
  let image
  beforeAll(async () => void (image = imageOf(await buildFirmware())))

  function atMenu(options?) {
    const pico = powerOn(image, undefined, options)
    plugInSensors(pico)
    pico.untilMenu()
    return pico
  }

  function visit(pico, seed, seconds) {
    const watch = mirrored(pico)
    const expectNoHang = keepWatch(pico)
    const { play, seen } = visitor(pico, watch, seed)
    for (let left = seconds, turn = 1; left > 0; left -= 10, turn++) {
      watch.link.open(Screen.Instructions, turn % 3)
      pico.run(300)
      pico.tap("a")
      pico.run(2000)
      play(10)
    }
    expectAlive(pico, watch)
    expectNoHang()
    expect(seen).not.toContain(Screen.Fault)
  }

  it.each(pick([1], [1, 2, 3]))(
    "never hangs under random visitors (seed %i)",
    { timeout: TIMEOUT },
    (seed) => {
      visit(atMenu({ seed }), seed, pick(20, 300))
    },
  )

  it("plays on as the chip's microseconds wrap", { timeout: TIMEOUT }, () => {
    const pico = atMenu()
    // The runtime's timers take a step of more than 2^30 µs for one into the past.
    for (let step = 1; step <= 8; step++) {
      pico.core.skipTo((step / 8) * CLOCK_WRAP_MICROS - 8e6)
      pico.run(200)
    }
    visit(pico, 4, pick(10, 60))
    expect(pico.core.now()).toBeGreaterThan(CLOCK_WRAP_MICROS + 4e6)
  })

  it("never hangs on a battery, with no USB interrupt to wake it", { timeout: TIMEOUT }, () => {
    const pico = atMenu({ onBattery: true })
    const expectNoHang = keepWatch(pico)
    for (const button of ["down", "a", "a"]) pico.tap(button)
    for (let second = 0; second < pick(10, 120); second++) {
      pico.gallery.flash({ target: second % 3 }, 50)
      pico.run(1000)
    }
    for (const button of ["b", "b", "b"]) pico.tap(button)
    pico.run(pick(1, 120) * 1000)
    expectNoHang()
  })

  it("loses no frame to a laptop that stops reading, and is mirrored again when it resumes", () => {
    const pico = atMenu()
    const watch = mirrored(pico)
    watch.link.open(Screen.Instructions, 1)
    pico.run(300)
    pico.tap("a")
    pico.run(2000)
    const before = measureFrames(pico, () => pico.run(3000))

    pico.core.usb.setReading(false)
    pico.run(50)
    const mirroredFrames = watch.frames
    const stalled = measureFrames(pico, () => pico.run(6000))
    expect(watch.frames).toBe(mirroredFrames)
    expect(stalled.perSecond).toBeGreaterThan(before.perSecond - 0.5)
    expect(stalled.meanMillis).toBeLessThan(before.meanMillis + 0.5)

    pico.core.usb.setReading(true)
    pico.run(1500)
    watch.link.open(Screen.Scores, 2)
    pico.until(() => watch.screen() === Screen.Scores && watch.state[At.Game] === 2, 500)
  })
})
