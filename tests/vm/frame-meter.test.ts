import { describe, expect, it } from "vitest"
import { FRAME_MICROS, measureFrames, percentile } from "../../simulator/frame-meter"

/** Plays frames of `[start in ticks, busy milliseconds]` on a chip select, resting between them. */
function measure(frames: number[][]) {
  let [micros, setSelect, write] = [0, undefined, undefined]
  const core = { now: () => micros, idleMicros: 0, onLevel: (_, listener) => (setSelect = listener) }
  const lcd = { onWrite: (listener) => ((write = listener), () => {}) }
  return measureFrames({ core, lcd, wiring: { lcd: { cs: 9 } } } as never, () => {
    for (const [tick, millis] of frames) {
      core.idleMicros += tick * FRAME_MICROS - micros
      micros = tick * FRAME_MICROS
      setSelect(false)
      micros += millis * 1000
      write({ bytes: 100 })
      setSelect(true)
    }
  })
}

const steady = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => [from + at, 10])

describe("the frame meter", () => {
  it("times the frames that it saw whole", () => {
    const { idle, meanMillis, ...rest } = measure(steady(0, 100))
    expect(rest).toMatchObject({ frames: 100, perSecond: 60, onTime: 1, meanBytes: 100 })
    expect(meanMillis).toBeCloseTo(10)
    expect(idle).toBeCloseTo(0.4)
  })

  it("counts a frame that overruns as late, though the next catches up", () => {
    expect(measure([[0, 17], [1.05, 10], ...steady(2, 100)])).toMatchObject({ perSecond: 60, onTime: 0.99 })
  })

  it("counts each tick that got no frame as late, even if every frame was short", () => {
    expect(measure([...steady(0, 49), ...steady(60, 100)])).toMatchObject({ perSecond: 54, onTime: 0.9 })
  })

  it("says so when nothing was drawn", () => {
    expect(() => measure([])).toThrow("no frames")
  })

  it("takes percentiles by nearest rank", () => {
    const values = Array.from({ length: 20 }, (_, index) => 20 - index)
    expect([0, 0.5, 0.95, 1].map((share) => percentile(values, share))).toEqual([1, 10, 19, 20])
  })
})
