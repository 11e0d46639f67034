// The board cannot read its buttons while a script runs, and its clock stands still too. So work that may take
// longer than a quick tap says how much it has done, and the buttons are read on the way.
const MILLIS_BETWEEN_READS = 8

export const longFrame: { underWay: boolean; readButtons: (() => void) | undefined } = {
  /** Set while a fresh screen is painted. Other frames are too short to be worth the count. */
  underWay: false,
  readButtons: undefined,
}

let unreadMillis = 0

/** Call this every few milliseconds of long work, with a guess at how long that took on an RP2040. */
export function workedFor(millis: number): void {
  unreadMillis += millis
  if (unreadMillis < MILLIS_BETWEEN_READS) return
  unreadMillis = 0
  if (longFrame.readButtons) longFrame.readButtons()
}
