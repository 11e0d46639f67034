const FRAME_MILLIS = 1000 / 60
/** A pair, and one left over when the pair came early. Any more would only be lag. */
const MOST_WAITING = 3
/** Displays are never quite on the beat. */
const SLACK_MILLIS = 4

/** Frames arrive in pairs. This hands them out one at a time, sixty a second, on a display of any rate. */
export class FrameQueue<Frame> {
  private readonly waiting: Frame[] = []
  private due = 0
  private lastAsked = 0

  add(frame: Frame): void {
    if (this.waiting.push(frame) > MOST_WAITING) this.waiting.shift()
  }

  /** The frame to show at `now`, if it is time for another. */
  take(now: number): Frame | undefined {
    const missed = Math.floor((now - this.lastAsked + SLACK_MILLIS) / FRAME_MILLIS) - 1
    this.lastAsked = now
    // The beat slips only when the board is late, not when the display is out of step with it.
    if (this.waiting.length === 0) this.due = Math.max(this.due, now)
    if (this.waiting.length === 0 || now < this.due - SLACK_MILLIS) return undefined
    this.due = Math.max(this.due, now - FRAME_MILLIS) + FRAME_MILLIS
    // A slow display skips frames instead of falling behind.
    this.waiting.splice(0, Math.min(missed, this.waiting.length - 1))
    return this.waiting.shift()
  }
}
