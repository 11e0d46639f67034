import type { Gallery } from "../simulator/parts/gallery"
import type { Board } from "../simulator/player"
import { SETTING_LABELS } from "../shared/shell/settings.data"
import { Playhead } from "./playhead"
import type { Row } from "./recording"

const STEADY_LIGHT = 0.4
/** A divider never reaches its supply, so a file's 1 is a clipped reading and not a short circuit. */
const BRIGHTEST = 0.996
const STEP_MILLIS = 100
/** Time to reach the self-test, and for the target to rise and settle. */
const LEAD_IN_MILLIS = 5000
/** A whole number of cycles of flicker on either mains frequency. */
const OPENING_MILLIS = 200

/** Reports each hit that the firmware decides on, at the moment when it does. */
export function onHit({ core }: Board, listener: (target: number, micros: number) => void): void {
  core.onLog((line) => {
    const target = /\bhit ([1-3])$/.exec(line)?.[1]
    if (target) listener(Number(target) - 1, core.now())
  })
}

/** From the menu to the self-test's row for a servo, where its target stays up however often it is hit. */
export function holdTargetUp(board: Board, target: number): void {
  board.tap("up")
  board.tap("a")
  for (let row = SETTING_LABELS.indexOf("Self-test"); row > 0; row--) board.tap("down")
  board.tap("a")
  for (let row = 3; row > target; row--) board.tap("up")
}

/** Plays a recording to the first target while the others read a steady level. Returns the way to stop. */
export function feedRecording({ targets }: Gallery, playhead: Playhead): () => void {
  const recorded = (micros: number): number => Math.min(playhead.valueAt(micros), BRIGHTEST)
  targets.forEach((target, index) => target.feed(index ? () => STEADY_LIGHT : recorded))
  return () => targets.forEach((target) => target.feed(undefined))
}

/** The recording's opening is looped before it, so that the detector meets its noise as it would a room's. */
function* withLeadIn(rows: Iterable<Row>): Generator<Row> {
  const iterator = rows[Symbol.iterator]()
  const opening: Row[] = []
  let next = iterator.next()
  for (
    ;
    !next.done && next.value.timeMs < (opening[0] ?? next.value).timeMs + OPENING_MILLIS;
    next = iterator.next()
  )
    opening.push(next.value)
  for (let shift = LEAD_IN_MILLIS; shift >= 0; shift -= OPENING_MILLIS)
    for (const { timeMs, value } of opening) yield { timeMs: timeMs - shift, value }
  for (; !next.done; next = iterator.next()) yield next.value
}

/** Boots `board` and shows the rows to its first target. Returns the times of the hits, on the file's clock. */
export function replayLight(board: Board, rows: Iterable<Row>): number[] {
  const { core } = board
  board.untilMenu()
  const playhead = new Playhead(withLeadIn(rows), core.now())
  const startMicros = core.now() + LEAD_IN_MILLIS * 1000
  feedRecording(board.gallery, playhead)
  holdTargetUp(board, 0)

  const times: number[] = []
  onHit(board, (_, micros) => {
    if (micros >= startMicros && micros <= playhead.endMicros) times.push(Math.round(playhead.fileMs(micros)))
  })
  while (core.now() < playhead.endMicros) {
    board.run(STEP_MILLIS)
    board.logs.length = 0
  }
  return times
}
