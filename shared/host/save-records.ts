// Reading saves on a laptop: for backups, and for the dashboard's score tables.
import { bytesOf } from "../assets/pack"
import { games } from "../engine/game"
import "../games/list"
import {
  GAME_KEY_PREFIX,
  GAME_RECORD_BYTES,
  INITIALS,
  ROW_BYTES,
  SETTINGS_KEY,
  SETTINGS_RECORD_BYTES,
  TABLES_AT,
  TABLE_BYTES,
  TABLE_ROWS,
  Verdict,
  judge,
} from "../protocol/saves"

export interface ScoreRow {
  initials: string
  score: number
}

export interface ScoreTable {
  game: number
  mode: number
  title: string
  modeName: string
  rows: ScoreRow[]
}

const STOCK_GAMES = ["drive", "target", "brain"]

/** The runtime cannot list its keys. The stock games are asked for even when they have been left out. */
export const SAVE_KEYS = [
  SETTINGS_KEY,
  ...[...new Set([...STOCK_GAMES, ...games.map(({ id }) => id)])].map((id) => GAME_KEY_PREFIX + id),
]

export function judgeRecord(key: string, record: Uint8Array): Verdict {
  return judge(bytesOf(record), key === SETTINGS_KEY ? SETTINGS_RECORD_BYTES : GAME_RECORD_BYTES)
}

/** Every game and mode's top five. One with no sound record has no rows. */
export function scoreTables(saves: Map<string, Uint8Array>): ScoreTable[] {
  return games.flatMap(({ id, title, modes }, game) => {
    const saved = saves.get(GAME_KEY_PREFIX + id)
    const sound = saved && judgeRecord(GAME_KEY_PREFIX + id, saved) === Verdict.Sound
    const record = bytesOf(sound ? saved : new Uint8Array(GAME_RECORD_BYTES))
    return modes.map((modeName, mode) => {
      const rows = Array.from({ length: TABLE_ROWS }, (_, row) => {
        const at = TABLES_AT + mode * TABLE_BYTES + row * ROW_BYTES
        return {
          initials: String.fromCharCode(...record.subarray(at, at + INITIALS)),
          score: record.getAt(at + INITIALS, "u16"),
        }
      })
      return { game, mode, title, modeName, rows: rows.filter(({ score }) => score > 0) }
    })
  })
}
