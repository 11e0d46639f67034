export const RECORD_KEYS: string[] = []

/** A larger record is stored without complaint, and aborts the runtime each time that it is read. */
const LARGEST_RECORD = 232

/** Why a record must not be put on a board; nothing if it may. */
export function recordProblem(key: string, value: Uint8Array): string | undefined {
  if (!/^[\x21-\x7e]{1,13}$/.test(key)) return "has a name that the board cannot store"
  if (key.length + 1 + value.length > LARGEST_RECORD) return "is too large for the board"
  return undefined
}
