// The sensors' readings, out of the mirrored frames.
import { viewOf } from "../../link/jacdac"
import { At } from "../../shared/engine/state"

export const TARGETS = [0, 1, 2]
export const SHOWN_SECONDS = 10
const MOST_SAMPLES = SHOWN_SECONDS * 60
const FULL_LIGHT = 65535

export interface Sample {
  /** The board's clock, unwrapped, and carried on across a restart. */
  timeMs: number
  /** 0 for no echo. */
  rawMm: number
  filteredMm: number
  /** From 0 to 1, for each target. */
  light: number[]
  trigger: number[]
}

/** The last ten seconds, however long it has been running. */
export class Trace {
  readonly samples: Sample[] = []
  private lastMillis?: number

  add(frame: Uint8Array): Sample {
    const word = (at: number): number => viewOf(frame).getUint16(at, true)
    const levels = (at: number): number[] => TARGETS.map((target) => word(at + 2 * target) / FULL_LIGHT)
    const elapsed = this.lastMillis === undefined ? 1 : (word(At.Millis) - this.lastMillis) & 0xffff
    const sample = {
      timeMs: (this.samples.at(-1)?.timeMs ?? 0) + elapsed,
      rawMm: word(At.RawMm),
      filteredMm: word(At.FilteredMm),
      light: levels(At.Light),
      trigger: levels(At.Trigger),
    }
    this.lastMillis = word(At.Millis)
    this.samples.push(sample)
    while (
      this.samples.length > MOST_SAMPLES ||
      this.samples[0].timeMs < sample.timeMs - SHOWN_SECONDS * 1000
    ) {
      this.samples.shift()
    }
    return sample
  }

  /** The next frame is from another clock. */
  restart(): void {
    this.lastMillis = undefined
  }

  /** Seconds before now, then a column for each of `readings`. */
  columns(...readings: ((sample: Sample) => number | null)[]): (number | null)[][] {
    const now = this.samples.at(-1)?.timeMs ?? 0
    const age = ({ timeMs }: Sample): number => (timeMs - now) / 1000
    return [age, ...readings].map((reading) => this.samples.map(reading))
  }
}
