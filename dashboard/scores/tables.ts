import type { Saves } from "../../flash/store"
import { viewOf } from "../../link/jacdac"
import { games } from "../../shared/engine/game"
import "../../shared/games/list"
import {
  GAME_KEY_PREFIX,
  GAME_RECORD_BYTES,
  INITIALS,
  ROW_BYTES,
  SAVE_VERSION,
  TABLE_BYTES,
  TABLE_ROWS,
  TABLES_AT,
} from "../../shared/protocol/saves"

export interface TopFive {
  game: string
  mode: string
  /** A score of zero is an empty row. */
  rows: { initials: string; score: number }[]
}

/** A table for each game and mode, empty where the board has no record that this version can read. */
export function topFives(saves: Saves | undefined): TopFive[] {
  return games.flatMap(({ id, title, modes }) => {
    const saved = saves?.get(GAME_KEY_PREFIX + id)
    const isReadable = saved?.length === GAME_RECORD_BYTES && saved[0] === SAVE_VERSION
    const record = isReadable ? saved : new Uint8Array(GAME_RECORD_BYTES)
    return modes.map((mode, table) => ({
      game: title,
      mode,
      rows: Array.from({ length: TABLE_ROWS }, (_, row) => {
        const at = TABLES_AT + table * TABLE_BYTES + row * ROW_BYTES
        const initials = String.fromCharCode(...record.subarray(at, at + INITIALS))
        return { initials, score: viewOf(record).getUint16(at + INITIALS, true) }
      }),
    }))
  })
}
