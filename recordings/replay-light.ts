import { SUPPLY_VOLTS } from "../simulator/parts/gallery"
import type { Board } from "../simulator/player"
import { SETTING_LABELS } from "../shared/shell/settings.data"
import { Playhead } from "./playhead"
import type { Row } from "./recording"

const STEADY_LIGHT = 0.4
/** A divider never reaches its supply, so a file's 1 is a clipped reading and not a short circuit. */
const BRIGHTEST = 0.996
const STEP_MILLIS = 100
/** Time to reach the self-test, and for the target to rise and settle in the first row's light. */
const LEAD_IN_MILLIS = 4000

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

/** Boots `board` and shows the rows to its first target. Returns the times of the hits, on the file's clock. */
export function replayLight(board: Board, rows: Iterable<Row>): number[] {
  const { core, wiring } = board
  const [first, ...others] = wiring.targets ?? []
  for (const { ldr } of [first, ...others]) core.supplyAnalog(ldr, () => STEADY_LIGHT * SUPPLY_VOLTS)
  board.untilMenu()

  const playhead = new Playhead(rows, core.now() + LEAD_IN_MILLIS * 1000)
  core.supplyAnalog(first.ldr, () => Math.min(playhead.valueAt(core.now()), BRIGHTEST) * SUPPLY_VOLTS)
  holdTargetUp(board, 0)
  const times: number[] = []
  onHit(board, (_, micros) => {
    if (micros <= playhead.endMicros) times.push(Math.round(playhead.fileMs(micros)))
  })
  while (core.now() < playhead.endMicros) {
    board.run(STEP_MILLIS)
    board.logs.length = 0
  }
  return times
}
