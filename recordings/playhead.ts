import type { Card } from "../simulator/parts/road"
import type { Row } from "./recording"

const LONGEST_LAST_ROW_MS = 500

/** Plays rows against a core's clock, taking them one at a time. Each row holds until the next. */
export class Playhead {
  /** The core's time at which the recording ends, known once its last row is reached. */
  endMicros = Infinity
  private readonly rows: Iterator<Row, undefined>
  private readonly firstMs: number
  private row: Row
  private next: Row | undefined

  /** The first row plays at `startMicros`. */
  constructor(
    rows: Iterable<Row>,
    private readonly startMicros: number,
  ) {
    this.rows = rows[Symbol.iterator]()
    const first = this.rows.next().value
    if (!first) throw new Error("the recording has no rows")
    this.firstMs = first.timeMs
    this.row = first
    this.advance(LONGEST_LAST_ROW_MS)
  }

  /** The time on the file's clock. */
  fileMs(micros: number): number {
    return this.firstMs + (micros - this.startMicros) / 1000
  }

  /** Times must not go backwards. */
  valueAt(micros: number): number {
    while (this.next && this.next.timeMs <= this.fileMs(micros)) {
      const gapMs = this.next.timeMs - this.row.timeMs
      this.row = this.next
      this.advance(gapMs)
    }
    return this.row.value
  }

  /** For a distance sensor to `hold`. */
  readonly card: Card = (micros) => this.valueAt(micros) || undefined

  /** Nothing follows the last row, so it lasts as long as the one before it. */
  private advance(gapMs: number): void {
    this.next = this.rows.next().value
    if (this.next) return
    const endMs = this.row.timeMs + Math.min(gapMs, LONGEST_LAST_ROW_MS)
    this.endMicros = this.startMicros + (endMs - this.firstMs) * 1000
  }
}
