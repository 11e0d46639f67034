import type { Screen } from "../shared/shell/screens"
import { FRAME_MICROS, type Frame, onFrame } from "../simulator/frame-meter"
import type { ButtonName } from "../simulator/parts/buttons"
import type { Rig } from "./rig"

/** One game or screen, kept at its busiest. */
export interface Workload {
  /** As typed after `sideshow profile`. A game's is its id, or starts with its id and a hyphen. */
  name: string
  /** The screen that is measured. Whenever the board leaves it, `open` is called again. */
  screen: Screen
  /** Gets there from any screen. This is not measured. */
  open(rig: Rig): void
  /** Plays, and is called about once a frame. It may run the board itself. */
  step(rig: Rig, count: number): void
}

/** The mirror may report this late that a screen has closed. */
const MIRROR_LAG_MICROS = 150_000
const MOST_FRUITLESS_OPENINGS = 5
const BUTTONS: ButtonName[] = ["up", "down", "left", "right", "a", "b", "press"]
/** Ten presses a second, which is also the rate at which a held direction repeats. */
const STEPS_PER_PRESS = 6

/** A `step` that presses whichever button `choose` gives for each turn, ten times a second. */
export function pressing(choose: (turn: number) => ButtonName): Workload["step"] {
  let button: ButtonName
  return ({ board }, count) => {
    const phase = count % STEPS_PER_PRESS
    if (phase === 0) button = choose(count / STEPS_PER_PRESS)
    board.buttons.set(button, phase < STEPS_PER_PRESS / 2)
  }
}

export const inTurn = (...buttons: ButtonName[]): Workload["step"] =>
  pressing((turn) => buttons[turn % buttons.length])

/** Returns `millis` worth of the workload's frames. `witness` sees every frame, even one that is left out. */
export function runWorkload(
  rig: Rig,
  workload: Workload,
  millis: number,
  witness?: (frame: Frame) => void,
): Frame[] {
  const { board, mirror } = rig
  const kept: Frame[] = []
  let wantedMicros = millis * 1000
  for (let fruitless = 0; wantedMicros > 0;) {
    workload.open(rig)
    const frames: Frame[] = []
    const stop = onFrame(board, (frame) => {
      frames.push(frame)
      witness?.(frame)
    })
    const start = board.core.now()
    const end = start + wantedMicros + MIRROR_LAG_MICROS + 2 * FRAME_MICROS
    for (let count = 0, due = start; mirror.screen() === workload.screen && board.core.now() < end; count++) {
      workload.step(rig, count)
      due = Math.max(due + FRAME_MICROS, board.core.now())
      board.core.runUntil(due)
    }
    stop()
    for (const button of BUTTONS) board.buttons.set(button, false)

    const certain = frames.filter(({ startMicros }) => startMicros < board.core.now() - MIRROR_LAG_MICROS)
    for (const frame of certain) {
      kept.push(frame)
      wantedMicros -= frame.periodMicros
    }
    fruitless = certain.length ? 0 : fruitless + 1
    if (fruitless === MOST_FRUITLESS_OPENINGS)
      throw new Error([`"${workload.name}" ends as soon as it starts.`, ...board.logs.slice(-12)].join("\n"))
  }
  return kept
}
