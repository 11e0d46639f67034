// With a gallery attached the firmware takes only the laser, but people click the targets that they see.
import { At } from "../../shared/engine/state"
import { Booth, GALLERY_SPACING, GALLERY_X, TARGET_WIDTH, Thing } from "../../shared/games/target/layout"
import { Screen } from "../../shared/shell/screens"
import { board } from "../board/board"
import { virtualBoard } from "./virtual-board"

/** Flashes the virtual laser at the target whose picture is at this pixel of the LCD. */
export function fireThroughScreen(x: number, y: number): void {
  const { state, isVirtual } = board
  if (!isVirtual || state?.[At.Screen] !== Screen.Playing) return
  const target = Math.log2(state[At.Raised])
  const across = x - GALLERY_X - target * GALLERY_SPACING
  const down = y - state[Booth.Targets + target * Thing.Bytes + Thing.Y]
  if (![across, down].every((offset) => offset >= 0 && offset < TARGET_WIDTH)) return
  virtualBoard.post({ type: "laser", target })
  virtualBoard.post({ type: "laser", target: undefined })
}
