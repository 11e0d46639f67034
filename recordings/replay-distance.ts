import { Screen } from "../shared/shell/screens"
import { mirrored } from "../simulator/mirrored"
import type { Board } from "../simulator/player"
import { Playhead } from "./playhead"
import type { Row } from "./recording"

export interface LaneChange {
  timeMs: number
  lane: number
}

const STEP_MILLIS = 100
/** Before the first row the sensor sees only a wall, so the firmware has found it but has no lane yet. */
const WALL_MM = 1000
const LEAD_IN_MILLIS = 500

/** Reports each lane that the firmware decides on, at the moment when it does. */
export function onLaneChange({ core }: Board, listener: (lane: number, micros: number) => void): void {
  core.onLog((line) => {
    const lane = /\blane ([0-2])$/.exec(line)?.[1]
    if (lane) listener(Number(lane), core.now())
  })
}

/** The self-test reads the sensor on every frame, as a game does, and never times out. */
function openSelfTest(board: Board): void {
  board.untilMenu()
  const mirror = mirrored(board)
  mirror.link.open(Screen.SelfTest)
  board.until(() => mirror.screen() === Screen.SelfTest)
  mirror.link.close()
}

/** Boots `board` and shows the rows to its steering sensor. Times are on the file's clock. */
export function replayDistance(board: Board, rows: Iterable<Row>): LaneChange[] {
  const { core, road } = board
  road.steering?.hold(WALL_MM)
  openSelfTest(board)
  board.run(LEAD_IN_MILLIS)
  const playhead = new Playhead(rows, core.now())
  const changes: LaneChange[] = []
  onLaneChange(board, (lane, micros) => {
    if (micros <= playhead.endMicros) changes.push({ timeMs: Math.round(playhead.fileMs(micros)), lane })
  })
  road.steering?.hold(playhead.card)
  while (core.now() < playhead.endMicros) {
    board.run(STEP_MILLIS)
    board.logs.length = 0
  }
  return changes
}
