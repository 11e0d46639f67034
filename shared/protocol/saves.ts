import { Bytes } from "../runtime"

// A record is a version byte, its contents, and a 16-bit checksum. See docs/protocol.md.
export const SAVE_VERSION = 1
export const CHECKSUM_BYTES = 2

export const SETTINGS_KEY = "settings"
export const SETTINGS_AT = 1
export const SETTINGS_BYTES = 16
export const SETTINGS_RECORD_BYTES = SETTINGS_AT + SETTINGS_BYTES + CHECKSUM_BYTES

/** A game's key is this and its id. */
export const GAME_KEY_PREFIX = "game."
export const PROGRESS_AT = 1
export const PROGRESS_BYTES = 16
export const TABLES_AT = PROGRESS_AT + PROGRESS_BYTES
export const MOST_MODES = 4
export const TABLE_ROWS = 5
export const INITIALS = 3
/** Three initials and a u16 score. A score of zero is an empty row. */
export const ROW_BYTES = INITIALS + 2
export const TABLE_BYTES = TABLE_ROWS * ROW_BYTES
export const GAME_RECORD_BYTES = TABLES_AT + MOST_MODES * TABLE_BYTES + CHECKSUM_BYTES

export enum Verdict {
  Sound,
  Damaged,
  /** Written by a later firmware, so this one must leave it alone. */
  Newer,
}

/** Multiplying by an odd number loses no bits, so any one changed byte changes the result. */
function checksum(record: Bytes): number {
  let sum = 0x5eed
  for (let at = record.length - CHECKSUM_BYTES - 1; at >= 0; at--) sum = (sum * 263 + record[at]) & 0xffff
  return sum
}

export function seal(record: Bytes): void {
  record[0] = SAVE_VERSION
  record.setAt(record.length - CHECKSUM_BYTES, "u16", checksum(record))
}

export function judge(record: Bytes, expectedBytes: number): Verdict {
  const end = record.length - CHECKSUM_BYTES
  if (end < 1 || record.getAt(end, "u16") !== checksum(record)) return Verdict.Damaged
  if (record[0] > SAVE_VERSION) return Verdict.Newer
  return record[0] === SAVE_VERSION && record.length === expectedBytes ? Verdict.Sound : Verdict.Damaged
}
