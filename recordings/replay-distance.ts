import type { Board } from "../simulator/player"
import { Playhead } from "./playhead"
import type { Row } from "./recording"

export interface LaneChange {
  timeMs: number
  lane: number
}

const STEP_MILLIS = 100
/** B does nothing on the menu but keep attract mode away. */
const STEPS_PER_TAP = 200

/** Reports each lane that the firmware decides on, at the moment when it does. */
export function onLaneChange({ core }: Board, listener: (lane: number, micros: number) => void): void {
  core.onLog((line) => {
    const lane = /\blane ([0-2])$/.exec(line)?.[1]
    if (lane) listener(Number(lane), core.now())
  })
}

/** Boots `board` to its menu and shows the rows to its steering sensor. Times are on the file's clock. */
export function replayDistance(board: Board, rows: Iterable<Row>): LaneChange[] {
  const { core, road } = board
  board.untilMenu()
  const playhead = new Playhead(rows, core.now())
  const changes: LaneChange[] = []
  onLaneChange(board, (lane, micros) => {
    if (micros <= playhead.endMicros) changes.push({ timeMs: Math.round(playhead.fileMs(micros)), lane })
  })
  road.steering?.hold(playhead.card)
  for (let step = 1; core.now() < playhead.endMicros; step++) {
    if (step % STEPS_PER_TAP === 0) board.tap("b")
    board.run(STEP_MILLIS)
    board.logs.length = 0
  }
  return changes
}
