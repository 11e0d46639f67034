import { At, Button } from "../../shared/engine/state"
import { Screen } from "../../shared/shell/screens"
import { board } from "../board/board"
import { TARGETS } from "./trace"

export const hasBit = (at: At, target: number): boolean => !!((board.state?.[at] ?? 0) & (1 << target))

/** The board reads its LDRs every frame only while a target is up. The self-test's last rows hold one up. */
export function raiseTarget(target: number): void {
  board.link?.open(Screen.SelfTest)
  for (let row = TARGETS.length; row > target; row--) board.tap(Button.Up)
}
