import { games } from "../engine/game"
import { At, state } from "../engine/state"
import {
  GAME_RECORD_BYTES,
  INITIALS,
  MOST_MODES,
  ROW_BYTES,
  TABLES_AT,
  TABLE_BYTES,
  TABLE_ROWS,
} from "../protocol/saves"
import { Bytes, bytes } from "../runtime"

/** Each game's save, in the menu's order. The firmware loads them, and writes those that change. */
export const gameRecords: Bytes[] = []

/** The last player's, since the next is often the same person. */
export const initials = bytes(INITIALS)

const spare = bytes(TABLE_BYTES)

export function clearRecords(): void {
  for (let game = 0; game < games.length; game++) gameRecords[game] = bytes(GAME_RECORD_BYTES)
  initials.blitAt(0, "AAA", 0, INITIALS)
}

export function eraseScores(): void {
  for (const record of gameRecords) record.fillAt(TABLES_AT, MOST_MODES * TABLE_BYTES, 0)
}

function rowAt(row: number): number {
  return TABLES_AT + state[At.Mode] * TABLE_BYTES + row * ROW_BYTES
}

export function loadBest(): void {
  state.setAt(At.Best, "u16", gameRecords[state[At.Game]].getAt(rowAt(0) + INITIALS, "u16"))
}

/** Copies the current game and mode's top five to where views can see it. */
export function loadTable(): void {
  state.blitAt(At.Rare, gameRecords[state[At.Game]], rowAt(0), TABLE_BYTES)
  loadBest()
}

export function signRow(row: number): void {
  gameRecords[state[At.Game]].blitAt(rowAt(row), initials, 0, INITIALS)
}

/** Enters `At.Score` in its top five, and returns its row: `TABLE_ROWS` if it is too low. */
export function enterScore(): number {
  const record = gameRecords[state[At.Game]]
  const score = state.getAt(At.Score, "u16")
  let row = 0
  while (row < TABLE_ROWS && record.getAt(rowAt(row) + INITIALS, "u16") >= score) row++
  if (row < TABLE_ROWS) {
    // On the board, `blitAt` cannot move bytes within one buffer.
    spare.blitAt(0, record, rowAt(row), TABLE_BYTES)
    record.blitAt(rowAt(row + 1), spare, 0, (TABLE_ROWS - 1 - row) * ROW_BYTES)
    record.setAt(rowAt(row) + INITIALS, "u16", score)
    signRow(row)
  }
  return row
}
