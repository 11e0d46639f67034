import type { Start } from "../toolchain/start-board"
import type { Row } from "./row"
import { type FilterResult, measureSteering } from "./steering"
import { ORDINARY_SCENARIO, OTHER_SCENARIOS, type Scenario, TWO_SONARS_SCENARIO } from "./steering-scenarios"

/** A mix that is not among the scenarios on which the lane tracker is tuned. Keep it out of them. */
const HELD_OUT: Scenario = {
  name: "held out",
  hand: { slideMs: [150, 500], restMs: [600, 2500], offCentreMm: [0, 22] },
  noise: {
    jitterMm: 5,
    lost: 0.1,
    lostRun: 5,
    spikes: 0.12,
    spikeRun: 2.5,
    nearAfterLoss: 0.5,
    lateEchoes: 0.2,
    crosstalk: 0,
  },
  rowMs: 25,
}
const HELD_OUT_SEED = 4021

async function withGallery(start: Start): ReturnType<Start> {
  const board = await start()
  board.gallery.plug()
  return board
}

async function latencyRows(start: Start, scenario: Scenario, seconds: number): Promise<Row[]> {
  const result = measureSteering(await withGallery(start), scenario, seconds)
  const { slides, firmware, rawPing, medianOfFive, slidingMedian } = result
  return [
    {
      name: `Card to pixel, median: ${scenario.name}`,
      value: firmware.medianMs,
      unit: "ms",
      atMost: 50,
      note: `${slides} slides, ${firmware.falseChanges} false changes`,
    },
    ...[rawPing, medianOfFive, slidingMedian].map(({ name, medianMs, p95Ms, falseChanges }) => ({
      name: `  ${name}`,
      value: medianMs,
      unit: "ms",
      note: `p95 ${p95Ms.toFixed(0)} ms, ${falseChanges} false changes`,
    })),
    { name: `Card to pixel, p95: ${scenario.name}`, value: firmware.p95Ms, unit: "ms", atMost: 100 },
    {
      name: `Card to pixel against median-of-five: ${scenario.name}`,
      value: medianOfFive.medianMs / firmware.medianMs,
      unit: "times",
      atLeast: 3,
    },
  ]
}

export async function measureLaneLatency(start: Start, seconds: number): Promise<Row[]> {
  return [
    ...(await latencyRows(start, ORDINARY_SCENARIO, seconds)),
    ...(await latencyRows(start, TWO_SONARS_SCENARIO, seconds)),
  ]
}

export async function measureOtherRooms(start: Start, seconds: number): Promise<Row[]> {
  const rows: Row[] = []
  const describe = ({ p95Ms, falseChanges }: FilterResult): string =>
    `p95 ${p95Ms.toFixed(0)} ms, ${falseChanges} false`
  for (const scenario of OTHER_SCENARIOS) {
    const { firmware, medianOfFive } = measureSteering(await withGallery(start), scenario, seconds)
    const note = `${describe(firmware)}; median of five: ${medianOfFive.medianMs.toFixed(0)} ms, ${describe(medianOfFive)}`
    rows.push({ name: `Card to pixel: ${scenario.name}`, value: firmware.medianMs, unit: "ms", note })
  }
  return rows
}

export async function measureFalseChanges(start: Start, seconds: number): Promise<Row[]> {
  const result = measureSteering(await withGallery(start), HELD_OUT, seconds, HELD_OUT_SEED)
  const { firmware, rawPing, medianOfFive, slidingMedian } = result
  return [
    {
      name: "False lane changes on held-out noise",
      value: firmware.falseChanges,
      unit: "",
      atMost: medianOfFive.falseChanges / 2,
      note: `${seconds} s; card to pixel ${firmware.medianMs.toFixed(0)} ms`,
    },
    ...[rawPing, medianOfFive, slidingMedian].map(({ name, falseChanges, medianMs }) => ({
      name: `  ${name}`,
      value: falseChanges,
      unit: "",
      note: `card to pixel ${medianMs.toFixed(0)} ms`,
    })),
  ]
}
