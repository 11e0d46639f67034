import { createDistortion } from "../simulator/parts/echo-noise"
import { type Noise, noiseLevel } from "../simulator/parts/road"
import { seededRandom } from "../simulator/random"
import { type Hand, type HandStyle, scriptHand } from "./steering-hands"

export interface Scenario {
  name: string
  hand: HandStyle
  noise: Noise
  /** The noise is that of a log with a row this often, so a bad reading can last for several pings. */
  rowMs?: number
  /** A second sonar shares the trigger, with a card that wanders the length of its road. */
  second?: boolean
}

const ORDINARY: HandStyle = { slideMs: [120, 320], restMs: [450, 900], offCentreMm: [0, 10] }
const NEAR_A_LINE: HandStyle = { slideMs: [200, 400], restMs: [4000, 8000], offCentreMm: [25, 30] }
const BURSTS: Noise = {
  ...noiseLevel(2),
  lost: 0.17,
  lostRun: 3,
  spikes: 0.06,
  spikeRun: 2,
  nearAfterLoss: 0.3,
}

/** 5% of echoes are lost and 3% are spikes. */
export const ORDINARY_SCENARIO: Scenario = {
  name: "one sonar",
  hand: ORDINARY,
  noise: noiseLevel(1),
}

/** And the sonars hear each other on 10% of pings. */
export const TWO_SONARS_SCENARIO: Scenario = {
  ...ORDINARY_SCENARIO,
  name: "two sonars",
  second: true,
}

export const WALL_SCENARIO: Scenario = {
  name: "A wall at 3 m echoes every ping",
  hand: ORDINARY,
  noise: { ...noiseLevel(1), lateEchoes: 1 },
}

export const BURSTS_SCENARIO: Scenario = {
  name: "17% lost, 6% spikes, in runs",
  hand: ORDINARY,
  noise: BURSTS,
}

/** Besides the two that have targets. */
export const OTHER_SCENARIOS: Scenario[] = [
  { name: "No noise", hand: ORDINARY, noise: noiseLevel(0) },
  { name: "Quick hand", hand: { ...ORDINARY, slideMs: [80, 140] }, noise: noiseLevel(1) },
  { name: "Slow hand", hand: { ...ORDINARY, slideMs: [400, 800] }, noise: noiseLevel(1) },
  WALL_SCENARIO,
  BURSTS_SCENARIO,
  { name: "The same, logged every 60 ms", hand: ORDINARY, noise: BURSTS, rowMs: 60 },
  { name: "The same, resting by a line", hand: NEAR_A_LINE, noise: BURSTS, rowMs: 60 },
]

export const secondCardAt = (timeMs: number): number => 120 + 75 * Math.sin(timeMs / 2100)

export interface Trial {
  hand: Hand
  /** What is put in front of the sensor, and the noise that the sensor adds. */
  cardAt(timeMs: number): number | undefined
  noise: Noise
}

export function setUpTrial({ hand: style, noise, rowMs }: Scenario, millis: number, seed: number): Trial {
  const hand = scriptHand(style, millis, seed)
  if (!rowMs) return { hand, cardAt: hand.mmAt, noise }
  const distort = createDistortion(seededRandom(~seed))
  const rows = Array.from({ length: millis / rowMs + 1 }, (_, row) => distort(hand.mmAt(row * rowMs), noise))
  return { hand, cardAt: (timeMs) => rows[Math.floor(timeMs / rowMs)], noise: noiseLevel(0) }
}
