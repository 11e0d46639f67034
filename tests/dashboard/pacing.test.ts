import { describe, expect, it, onTestFinished, vi } from "vitest"
import { beatWith } from "../../dashboard/board/beat"
import { FrameQueue } from "../../dashboard/board/frame-queue"
import { seededRandom } from "../../simulator/random"

const FRAME_MILLIS = 1000 / 60

/** Ten seconds of frames that come in pairs, up to 6 ms late. Returns how long each one shown had waited. */
function waitsOnDisplay(hertz, phase) {
  const random = seededRandom(1)
  const arrivals = Array.from({ length: 300 }, (_, pair) => pair * 2 * FRAME_MILLIS + random() * 6)
  const queue = new FrameQueue<number>()
  const waits = []
  for (let now = phase; now < 10_000; now += 1000 / hertz) {
    while (arrivals[0] <= now) [arrivals[0], arrivals.shift()].forEach((arrival) => queue.add(arrival))
    const arrival = queue.take(now)
    if (arrival !== undefined) waits.push(now - arrival)
  }
  return waits
}

describe("The mirror's pace", () => {
  it.each([60, 75, 120, 144])("shows sixty frames a second on a %i Hz display, at any phase", (hertz) => {
    for (let phase = 0; phase < 17; phase++) {
      const waits = waitsOnDisplay(hertz, phase)
      expect(waits.length).toBeGreaterThanOrEqual(597)
      expect(Math.max(...waits)).toBeLessThan(2.5 * FRAME_MILLIS)
    }
  })

  it("skips frames on a slow display, and does not fall behind", () => {
    expect(Math.max(...waitsOnDisplay(30, 10))).toBeLessThan(2 * FRAME_MILLIS)
  })
})

it("The link keeps its beat from the board's bytes while a hidden tab's timers stand still", () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] })
  const now = vi.spyOn(performance, "now").mockReturnValue(0)
  onTestFinished(() => void (vi.useRealTimers(), now.mockRestore()))
  let receive
  const beat = vi.fn()
  beatWith({ write() {}, onData: (listener) => ((receive = listener), () => {}) })(50, beat)
  for (let millis = 0; millis <= 2500; millis += 2 * FRAME_MILLIS) {
    now.mockReturnValue(millis)
    receive()
  }
  // Ten beats make the keep-alive that the board must hear within 2.5 s.
  expect(beat.mock.calls.length).toBeGreaterThan(15)
})
