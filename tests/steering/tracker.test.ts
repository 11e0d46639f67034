import fc from "fast-check"
import { expect, it } from "vitest"
import { laneOf } from "../../benchmarks/steering-hands"
import { Setting, state } from "../../shared/engine/state"
import { eager, forgetCard, lane, trackCard } from "../../shared/sensing/lane-tracker"

const check = (property) => fc.assert(property, { seed: 1, numRuns: 500 })
const reading = fc.oneof(fc.constant(0), fc.integer({ min: 20, max: 360 }))
const clearOfTheLines = fc.integer({ min: 25, max: 300 }).filter((mm) => laneOf(mm - 12) === laneOf(mm + 12))

/** Pings as the driver would. Returns the lanes decided on. */
const show = (readings) => readings.flatMap((mm) => (trackCard(mm, eager ? 17 : 33, 0) ? lane : []))
const rest = (mm, pings) => show(Array(pings).fill(mm))

function startAt(mm) {
  state[Setting.NearLine] = 35
  state[Setting.FarLine] = 70
  forgetCard()
  expect(rest(mm, 20)).toEqual([laneOf(mm)])
}

it("holds the lane through any number of lost echoes", () =>
  check(
    fc.property(clearOfTheLines, fc.nat(200), (mm, losses) => {
      startAt(mm)
      expect([...rest(0, losses), ...rest(mm, 10)]).toEqual([])
    }),
  ))

it("is not moved by one or two wrong readings", () =>
  check(
    fc.property(clearOfTheLines, reading, fc.integer({ min: 1, max: 2 }), (mm, spike, pings) => {
      startAt(mm)
      expect([...rest(spike, pings), ...rest(mm, 10)]).toEqual([])
    }),
  ))

it("finds a resting card within a second and a half, whatever came before", () =>
  check(
    fc.property(fc.array(reading, { maxLength: 200, size: "max" }), clearOfTheLines, (before, mm) => {
      startAt(105)
      show(before)
      rest(mm, 45)
      expect(lane).toBe(laneOf(mm))
    }),
  ))

it("does not flutter when the card rests on a line", () =>
  check(
    fc.property(fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 100 }), (errors) => {
      startAt(70)
      expect(show(errors.map((error) => 70 + error))).toEqual([])
    }),
  ))
