import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { FLASH_MILLIS, doubling, falseHitsInNode } from "../../benchmarks/gallery"
import { createRange } from "../../benchmarks/gallery-range"
import { ROOMS } from "../../benchmarks/gallery-scenes"
import { roomReadingOf, sensors } from "../../shared/sensing/hit-detector"
import { percentile } from "../../simulator/frame-meter"
import { seededRandom } from "../../simulator/random"
import { TIMEOUT, pick } from "../soak/length"

const BRIGHTEST_ON_A_PICO = 0.988

function standing(room = ROOMS.classroom) {
  const range = createRange(1, 3, room)
  range.swing(0, true)
  range.run(1000)
  return range
}

describe.each(Object.entries(ROOMS))("in %s", (_, room) => {
  test(
    "a 30 ms doubling on a settled target is caught 99 times in 100, once and quickly",
    () => {
      const random = seededRandom(3)
      const range = createRange(3, 3, room)
      const shots = pick(100, 2000)
      const delays = []
      for (let shot = 0; shot < shots; shot++) {
        const target = shot % 3
        range.swing(target, true)
        range.run(330 + random() * 300)
        const micros = range.core.now() + random() * 17_000
        range.core.at(micros, () => range.gallery.flash(doubling(range.gallery, target), FLASH_MILLIS))
        range.run(200)
        const hits = range.hits.splice(0)
        expect(hits.length).toBeLessThan(2)
        if (hits.length) delays.push((hits[0].micros - micros) / 1000)
        range.swing(target, false)
        range.run(300)
      }
      expect(delays.length / shots).toBeGreaterThanOrEqual(0.99)
      expect(percentile(delays, 0.95)).toBeLessThan(35)
    },
    TIMEOUT,
  )

  test.each([3, 2])(
    "flicker, shadows, lamps, swings and sag never hit any of %i targets",
    (targets) => {
      expect(falseHitsInNode(room, pick(3, 60), 1, targets)).toBe(0)
    },
    TIMEOUT,
  )

  test("a laser that is waved about while targets move does not blind any of them", () => {
    const millis = fc.integer({ min: 0, max: 700 })
    const wave = fc.record({ target: fc.nat(2), wait: millis, length: millis, rest: millis })
    const property = fc.property(
      fc.nat(1000),
      fc.array(wave, { minLength: 1, maxLength: 4 }),
      (seed, waves) => {
        const { gallery, swing, run, hits } = createRange(seed, 3, room)
        for (const { target, wait, length, rest } of waves) {
          swing(target, true)
          run(wait)
          gallery.flash({ target }, length)
          run(length + 400 + rest)
          expect(roomReadingOf(sensors[target])).toBeLessThan(BRIGHTEST_ON_A_PICO)
          hits.length = 0
          gallery.flash({ target }, FLASH_MILLIS)
          run(200)
          expect(hits).toHaveLength(1)
          swing(target, false)
          run(400)
        }
      },
    )
    fc.assert(property, { seed: 1, numRuns: pick(100, 3000) })
  })

  test("a beam that arrives and stays counts once, and again once it has been off", () => {
    const { gallery, run, hits } = standing(room)
    for (const count of [1, 2]) {
      gallery.aim({ target: 0 })
      run(12_000)
      expect(hits).toHaveLength(count)
      gallery.aim(undefined)
      run(600)
    }
  })

  test("a laser held on the spot does not score when the target rises into it, until it fires afresh", () => {
    const { gallery, swing, run, hits } = createRange(2, 3, room)
    gallery.aim({ target: 1 })
    swing(1, true)
    run(3000)
    expect(hits).toEqual([])
    gallery.aim(undefined)
    run(300)
    gallery.flash({ target: 1 }, FLASH_MILLIS)
    run(100)
    expect(hits).toHaveLength(1)
  })
})

test("a target that is down never scores", () => {
  const { gallery, run, hits } = standing()
  for (const target of [1, 2]) {
    gallery.flash({ target, at: "lying" }, 100)
    run(500)
  }
  expect(hits).toEqual([])
})

test("a shadow on the standing target alone does not score as it lifts", () => {
  const { gallery, run, hits } = standing()
  for (const edgeMillis of [10, 50, 300]) {
    gallery.castShadow({ depth: 0.8, edgeMillis, millis: 1500, stepMillis: 1e6 })
    run(4000)
  }
  expect(hits).toEqual([])
})

test("a laser is caught in a shadow", () => {
  const { gallery, run, hits } = standing()
  gallery.castShadow({ millis: 3000 })
  run(1000)
  gallery.flash({ target: 0 }, FLASH_MILLIS)
  run(4000)
  expect(hits).toHaveLength(1)
})

test("a cell three times slower than the fitted one still shows a doubling", () => {
  const { gallery, run, hits } = createRangeWithSlowCell()
  for (let shot = 0; shot < 20; shot++) {
    gallery.flash(doubling(gallery, 0), FLASH_MILLIS)
    run(507)
  }
  expect(hits).toHaveLength(20)
})

function createRangeWithSlowCell() {
  const range = standing({ daylightLux: 10, lampLux: 0 })
  range.gallery.targets[0].fitLdr({ atTenLux: 0.6, gamma: 0.65, speed: 23 })
  range.run(10_000)
  range.hits.length = 0
  return range
}
