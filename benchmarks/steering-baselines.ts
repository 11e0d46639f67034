// The usual ways to steer by sonar, written from their descriptions. They run on the host with a perfect
// pulse timer and cost no time themselves, so every doubt goes in their favour.
import type { LaneChange } from "../recordings/replay-distance"
import { MICROS_PER_MM, type SonarPins } from "../simulator/parts/sonar"
import { laneOf } from "./steering-hands"

/** Like the firmware, they ignore what lies well beyond the road. */
const REACH_MM = 360

export const TIMED_PIN = 1

/** Fires every sonar at once, and times the echo on `TIMED_PIN`. */
export class PulseTimer implements SonarPins {
  private micros = 0
  private events: { micros: number; action: () => void }[] = []
  private readonly sonars: ((high: boolean) => void)[] = []
  private edges: number[] = []
  private high = false

  now = (): number => this.micros

  at(micros: number, action: () => void): void {
    this.events.push({ micros, action })
    this.events.sort((first, second) => first.micros - second.micros)
  }

  drive(pin: number, high: boolean | undefined): void {
    if (pin !== TIMED_PIN) return
    this.high = high === true
    this.edges.push(this.micros)
  }

  onLevel(_pin: number, listener: (high: boolean) => void): void {
    this.sonars.push(listener)
  }

  /** The distance, or 0 for no echo. */
  ping(timeMs: number): number {
    this.runUntil(timeMs * 1000)
    if (this.high) return 0
    this.edges = []
    this.trigger(true)
    this.runUntil(this.micros + 20)
    this.trigger(false)
    this.runUntil(this.micros + 5000)
    const mm = (this.edges[1] - this.edges[0]) / MICROS_PER_MM
    return mm <= REACH_MM ? mm : 0
  }

  private trigger(high: boolean): void {
    for (const sonar of this.sonars) sonar(high)
  }

  private runUntil(micros: number): void {
    while (this.events[0]?.micros <= micros) {
      const [event] = this.events.splice(0, 1)
      this.micros = event.micros
      event.action()
    }
    this.micros = micros
  }
}

export interface Baseline {
  name: string
  periodMs: number
  /** Makes a filter, which is given each reading and the lane so far, and returns the lane. */
  create: () => (mm: number, lane: number) => number
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1]

export const RAW_PING: Baseline = { name: "One raw ping every 300 ms", periodMs: 300, create: () => laneOf }

/** Five pings, 29 ms apart; those with no echo are dropped, and if all are, the lane holds. */
export const MEDIAN_OF_FIVE: Baseline = {
  name: "NewPing's median of five",
  periodMs: 29,
  create: () => {
    const batch: number[] = []
    return (mm, lane) => {
      if (batch.push(mm) < 5) return lane
      const echoes = batch.splice(0).filter(Boolean)
      return echoes.length ? laneOf(median(echoes)) : lane
    }
  },
}

export const SLIDING_MEDIAN: Baseline = {
  name: "Sliding median of three, 1 cm hysteresis",
  periodMs: 1000 / 30,
  create: () => {
    let recent: number[] = []
    return (mm, lane) => {
      if (mm) recent = [...recent.slice(-2), mm]
      if (recent.length < 3) return lane
      const middle = median(recent)
      return laneOf(middle - 5) === laneOf(middle + 5) ? laneOf(middle) : lane
    }
  },
}

export const BASELINES = [RAW_PING, MEDIAN_OF_FIVE, SLIDING_MEDIAN]

/** The lane changes that `baseline` makes, each `drawMs` after the ping that decided it. */
export function runBaseline(
  baseline: Baseline,
  timer: PulseTimer,
  millis: number,
  drawMs: number,
): LaneChange[] {
  const filter = baseline.create()
  const changes: LaneChange[] = []
  let lane = 1
  for (let timeMs = 0; timeMs < millis; timeMs += baseline.periodMs) {
    const next = filter(timer.ping(timeMs), lane)
    if (next !== lane) changes.push({ timeMs: timeMs + drawMs, lane: next })
    lane = next
  }
  return changes
}
