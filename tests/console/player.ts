import { games } from "../../shared/engine/game"
import { At } from "../../shared/engine/state"
import { ROW_BYTES, TABLE_ROWS } from "../../shared/protocol/saves"
import { LIST_ROWS } from "../../shared/shell/list"
import { Screen } from "../../shared/shell/screens"
import { SETTING_LABELS } from "../../shared/shell/settings.data"
import "../../shared/games/list"
import { startBoard } from "../../toolchain/start-board"
import { mirrored } from "../../simulator/mirrored"

export const TRIAL = games.length

/** The arcade with the trial game added, at its menu. */
export async function startTrial(options = {}) {
  const board = await startBoard({ extraGames: ["tests/console/trial"], ...options })
  board.untilMenu()
  const watch = mirrored(board)
  return {
    board,
    watch,
    press: (...buttons) => buttons.forEach((button) => board.tap(button)),
    open(screen, game = 0) {
      watch.link.open(screen, game)
      board.run(300)
    },
  }
}

export function playTrial({ board, press, open }, score, mode = 0) {
  open(Screen.Instructions, TRIAL)
  press(...Array(mode).fill("right"), "a", ...Array(score).fill("right"), "a")
  board.run(300)
}

export function settingRow({ press, open }, label) {
  open(Screen.Settings)
  const row = SETTING_LABELS.indexOf(label)
  if (row >= LIST_ROWS) press("up", "a")
  press(...Array(row % LIST_ROWS).fill("down"))
}

/** The top five on the screen. */
export function table({ state }) {
  return Array.from({ length: TABLE_ROWS }, (_, row) => At.Rare + row * ROW_BYTES)
    .filter((at) => state.getAt(at + 3, "u16"))
    .map((at) => `${String.fromCharCode(...state.subarray(at, at + 3))} ${state.getAt(at + 3, "u16")}`)
}
