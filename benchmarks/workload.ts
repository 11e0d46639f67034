import { At } from "../shared/engine/state"
import type { Screen } from "../shared/shell/screens"
import { type Frame, onFrame } from "../simulator/frame-meter"
import type { ButtonName } from "../simulator/parts/buttons"
import type { Rig } from "./rig"

/** One game or screen, kept at its busiest. `open` and `play` take turns until there are enough frames. */
export interface Workload {
  /** As typed after `sideshow profile`. A game's is its id, or starts with its id and a hyphen. */
  name: string
  /** Only frames of this screen count, so a game may end during `play`. */
  screen: Screen
  /** Gets there from any screen. This is not measured. */
  open(rig: Rig): void
  /** Plays for a few seconds. `millis` is how much is still wanted, and may be ignored. */
  play(rig: Rig, millis: number): void
}

/** The mirror may report this late that a screen has closed. */
const MIRROR_LAG_MILLIS = 150
const MOST_FRUITLESS_OPENINGS = 5
/** Ten presses a second, which is also the rate at which a held direction repeats. */
const PRESS_MILLIS = 50

/** A `play` that calls `turn`, which must run the board, until the time is up or the screen closes. */
export function repeating(turn: (rig: Rig, count: number) => void): Workload["play"] {
  return (rig, millis) => {
    const { board, mirror } = rig
    const [screen, end] = [mirror.screen(), board.core.now() + millis * 1000]
    for (let count = 0; mirror.screen() === screen && board.core.now() < end; count++) turn(rig, count)
  }
}

/** A `play` that presses whichever button `choose` gives, ten times a second. */
export function pressing(choose: (count: number) => ButtonName): Workload["play"] {
  return repeating(({ board }, count) => {
    const button = choose(count)
    for (const down of [true, false]) {
      board.buttons.set(button, down)
      board.run(PRESS_MILLIS)
    }
  })
}

/** Returns at least `millis` of the workload's frames. `witness` sees each frame of play as it is reported. */
export function runWorkload(
  rig: Rig,
  workload: Workload,
  millis: number,
  witness?: (frame: Frame, isFirst: boolean) => void,
): Frame[] {
  const { board, mirror } = rig
  const kept: Frame[] = []
  let wantedMillis = millis
  for (let fruitless = 0; wantedMillis > 0;) {
    workload.open(rig)
    const frames: Frame[] = []
    let closedMicros = Infinity
    const stopWatching = mirror.link.on("frame", (state) => {
      if (state[At.Screen] !== workload.screen) closedMicros = Math.min(closedMicros, board.core.now())
    })
    const stopTiming = onFrame(board, (frame) => {
      witness?.(frame, frames.length === 0)
      frames.push(frame)
    })
    workload.play(rig, wantedMillis + PRESS_MILLIS)
    stopTiming()
    board.run(MIRROR_LAG_MILLIS)
    stopWatching()

    const certain = frames.filter(({ startMicros }) => startMicros < closedMicros - MIRROR_LAG_MILLIS * 1000)
    for (const frame of certain) {
      kept.push(frame)
      wantedMillis -= frame.periodMicros / 1000
    }
    fruitless = certain.length ? 0 : fruitless + 1
    if (fruitless === MOST_FRUITLESS_OPENINGS)
      throw new Error([`"${workload.name}" ends as soon as it starts.`, ...board.logs.slice(-12)].join("\n"))
  }
  return kept
}
