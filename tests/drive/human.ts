import { chooseLane } from "../../benchmarks/drive-bot"
import { At } from "../../shared/engine/state"

export interface Limits {
  /** From a car's first pixel to the hand's starting to move. */
  reactionTicks: number
  handMmPerSecond: number
  /** From the card's crossing a line to the tracker's saying so. */
  trackerTicks: number
}

export const HUMAN: Limits = { reactionTicks: 18, handMmPerSecond: 300, trackerTicks: 4 }

const LANE_MM = 70

/** A player with a card. Call it once a tick with the state on the screen; it returns the tracker's lane. */
export function human(limits = HUMAN): (state: Uint8Array) => number {
  const screens: Uint8Array[] = []
  const lanes: number[] = Array(limits.trackerTicks).fill(1)
  let goal = 1
  let cardMm = 1.5 * LANE_MM
  return (state) => {
    screens.push(Uint8Array.from(state.subarray(0, At.Settings)))
    const seen = screens.length > limits.reactionTicks ? screens.shift() : undefined
    if (seen) goal = chooseLane(seen, limits.reactionTicks, goal)
    const reach = limits.handMmPerSecond / 60
    cardMm += Math.max(-reach, Math.min(reach, (goal + 0.5) * LANE_MM - cardMm))
    lanes.push(Math.floor(cardMm / LANE_MM))
    return lanes.shift() ?? 1
  }
}
