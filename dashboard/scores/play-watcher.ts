import { viewOf } from "../../link/jacdac"
import { games } from "../../shared/engine/game"
import { At } from "../../shared/engine/state"
import "../../shared/games/list"
import { INITIALS } from "../../shared/protocol/saves"
import { INITIALS_AT } from "../../shared/shell/play"
import { Screen } from "../../shared/shell/screens"
import type { Play } from "./history"

const IN_GAME = [Screen.Playing, Screen.Paused, Screen.Help]
const RESULTS = [Screen.Initials, Screen.GameOver]

/** Returns a function to feed with one boot's frames. It reports a play when it ends, and again once signed. */
export function playWatcher(board: string, report: (play: Play) => void): (frame: Uint8Array) => void {
  let before: Uint8Array | undefined
  let unsigned: Play | undefined

  return (frame) => {
    const last = before
    before = frame
    if (!last) return
    if (unsigned && last[At.Screen] === Screen.Initials && frame[At.Screen] !== Screen.Initials) {
      unsigned.initials = String.fromCharCode(...last.subarray(INITIALS_AT, INITIALS_AT + INITIALS))
      report(unsigned)
      unsigned = undefined
    }

    const game = games[last[At.Game]]
    if (!game || !IN_GAME.includes(last[At.Screen]) || frame[At.Plays] !== ((last[At.Plays] + 1) & 0xff))
      return
    // A restart has already zeroed the score.
    const score = viewOf(RESULTS.includes(frame[At.Screen]) ? frame : last).getUint16(At.Score, true)
    unsigned = {
      time: Date.now(),
      board,
      game: game.title,
      mode: game.modes[last[At.Mode]],
      score,
      initials: "",
    }
    report(unsigned)
  }
}
