import { expect, it } from "vitest"
import { measureSteering } from "../../benchmarks/steering"
import { BURSTS_SCENARIO, ORDINARY_SCENARIO, WALL_SCENARIO } from "../../benchmarks/steering-scenarios"
import { TIMEOUT, pick } from "../soak/length"
import { startBoard } from "../../toolchain/start-board"

const measure = async (scenario, seconds) => measureSteering(await startBoard(), scenario, seconds)

it("moves the car three times sooner than a median of five does", { timeout: TIMEOUT }, async () => {
  const { slides, firmware, medianOfFive } = await measure(ORDINARY_SCENARIO, pick(300, 3000))
  expect(slides).toBeGreaterThan(200)
  expect(firmware.medianMs).toBeLessThanOrEqual(Math.min(50, medianOfFive.medianMs / 3))
  expect(firmware.p95Ms).toBeLessThanOrEqual(100)
  expect(firmware.falseChanges).toBeLessThanOrEqual(medianOfFive.falseChanges)
})

it("makes half of its false changes when the noise comes in runs", { timeout: TIMEOUT }, async () => {
  const { firmware, medianOfFive } = await measure(BURSTS_SCENARIO, pick(200, 3000))
  expect(medianOfFive.falseChanges).toBeGreaterThan(15)
  expect(firmware.falseChanges).toBeLessThanOrEqual(medianOfFive.falseChanges / 2)
})

it("stops pinging early in a room whose wall echoes every ping", { timeout: TIMEOUT }, async () => {
  const { firmware, medianOfFive } = await measure(WALL_SCENARIO, pick(120, 3000))
  expect(firmware.p95Ms).toBeLessThan(medianOfFive.p95Ms)
})
