// Scripted hands, and the score of a lane filter that watched one.
import type { LaneChange } from "../recordings/replay-distance"
import { LANE_MM } from "../simulator/parts/road"
import { seededRandom } from "../simulator/random"

const LINES_MM = [70, 140]
/** A change to a lane that the card left less than this long ago is late, not false. */
const GRACE_MS = 250

export interface Hand {
  mmAt(timeMs: number): number
  /** When the card crossed into the lane in which each slide ends. */
  arrivals: LaneChange[]
}

export interface HandStyle {
  /** The least and the most, for each of these. */
  slideMs: [number, number]
  restMs: [number, number]
  /** How far from the middle of a lane the card comes to rest, either way. A lane is 70 mm wide. */
  offCentreMm: [number, number]
}

export function laneOf(mm: number): number {
  return LINES_MM.filter((line) => mm >= line).length
}

/** Starts in the middle lane, then slides to one of the other two again and again, with least jerk. */
export function scriptHand(style: HandStyle, millis: number, seed: number): Hand {
  const random = seededRandom(seed)
  const pick = ([least, most]: [number, number]): number => least + random() * (most - least)
  const slides = [{ startMs: -1, endMs: 0, from: LANE_MM[1], to: LANE_MM[1] }]
  for (;;) {
    const last = slides[slides.length - 1]
    const startMs = Math.max(last.endMs + pick(style.restMs), 1000)
    const endMs = startMs + pick(style.slideMs)
    if (endMs > millis - 600) break
    const lane = (laneOf(last.to) + (random() < 0.5 ? 1 : 2)) % 3
    const to = Math.max(25, LANE_MM[lane] + (random() < 0.5 ? -1 : 1) * pick(style.offCentreMm))
    slides.push({ startMs, endMs, from: last.to, to })
  }

  let current = 0
  function mmAt(timeMs: number): number {
    while (current > 0 && slides[current].startMs > timeMs) current--
    while (slides[current + 1]?.startMs <= timeMs) current++
    const { startMs, endMs, from, to } = slides[current]
    const done = Math.min(1, (timeMs - startMs) / (endMs - startMs))
    return from + (to - from) * done ** 3 * (10 - 15 * done + 6 * done ** 2)
  }

  const arrivals = slides.slice(1).map(({ startMs, to }) => {
    let timeMs = startMs
    while (laneOf(mmAt(timeMs)) !== laneOf(to)) timeMs += 0.25
    return { timeMs, lane: laneOf(to) }
  })
  return { mmAt, arrivals }
}

export interface Score {
  /** For each arrival. One that was never followed counts until the next. */
  latenciesMs: number[]
  falseChanges: number
}

export function scoreChanges(hand: Hand, changes: LaneChange[], millis: number): Score {
  const latenciesMs = hand.arrivals.map(({ timeMs, lane }, index) => {
    const untilMs = hand.arrivals[index + 1]?.timeMs ?? millis
    if (changes.findLast((change) => change.timeMs <= timeMs)?.lane === lane) return 0
    const followed = changes.find((change) => change.timeMs > timeMs && change.lane === lane)
    return Math.min(followed?.timeMs ?? Infinity, untilMs) - timeMs
  })
  const isFalse = ({ timeMs, lane }: LaneChange): boolean => {
    for (let ago = 0; ago <= GRACE_MS; ago++) if (laneOf(hand.mmAt(timeMs - ago)) === lane) return false
    return true
  }
  return { latenciesMs, falseChanges: changes.filter(isFalse).length }
}
