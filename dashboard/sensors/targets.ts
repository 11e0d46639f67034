import { At, Button } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { board } from "../board/board"
import { virtualBoard } from "../virtual/virtual-board"
import { TARGETS } from "./trace"

export const hasBit = (at: At, target: number): boolean => !!((board.state?.[at] ?? 0) & (1 << target))

/** The board reads its LDRs every frame only while a target is up. The self-test's last rows hold one up. */
export function raiseTarget(target: number): void {
  board.link?.open(Screen.SelfTest)
  for (let row = TARGETS.length; row > target; row--) board.tap(Button.Up)
}

/** A game raises targets by itself, and is not to be interrupted. */
export function raiseUnlessPlaying(target: number): void {
  if (board.state?.[At.Screen] !== Screen.Playing) raiseTarget(target)
}

// A recording of light is played to the first target.
let wasPlayingLight = false
virtualBoard.changed.listen(() => {
  const isPlayingLight = virtualBoard.outputs.recording?.kind === "light"
  if (isPlayingLight && !wasPlayingLight && board.isVirtual) raiseUnlessPlaying(0)
  wasPlayingLight = isPlayingLight
})
