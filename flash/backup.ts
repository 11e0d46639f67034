import * as v from "valibot"
import { fromHex, toHex } from "../link/jacdac"
import { judgeRecord } from "../shared/host/save-records"
import { Verdict } from "../shared/protocol/saves"
import { sameBytes } from "./bytes"
import { FlashError, messageOf } from "./errors"
import type { Saves } from "./store"

export interface Backup {
  /** The Jacdac id of the board that it came from. Any board can take it. */
  board: string
  /** ISO 8601. */
  created: string
  saves: Saves
}

/** Where backups are put by themselves before a board is written to: a folder, or the browser's storage. */
export interface Vault {
  latest(board: string): Promise<Backup | undefined>
  keep(backup: Backup): Promise<void>
}

export const LARGEST_BACKUP_FILE = 64 * 1024

const FORMAT = "sideshow-backup"
const VERSION = 1
/** With its key. A larger one is stored without complaint, and aborts the runtime each time that it is read. */
const LARGEST_RECORD = 232
/** Few enough to fit the smallest store with room to spare, whatever their size. */
const MOST_RECORDS = 24

const NOT_RECORDS = "is not a table of records"
const envelope = v.object({ format: v.literal(FORMAT), version: v.unknown() })
const contents = v.object(
  {
    board: v.pipe(v.string("is not text"), v.regex(/^[0-9a-f]{16}$/i, "is not a board's id")),
    created: v.pipe(v.string("is not text"), v.isoTimestamp("is not a date and time")),
    saves: v.pipe(
      v.custom((input) => !Array.isArray(input), NOT_RECORDS),
      v.record(
        v.string(),
        v.pipe(v.string("is not text"), v.regex(/^([0-9a-f]{2})+$/i, "is not pairs of hex digits")),
        NOT_RECORDS,
      ),
      v.maxEntries(MOST_RECORDS, `has more than ${MOST_RECORDS} records`),
    ),
  },
  "is missing",
)

/** Why a record must not be put on a board; nothing if it may. One from a newer firmware may. */
function recordProblem(key: string, value: Uint8Array): string | undefined {
  if (!/^[\x21-\x7e]{1,13}$/.test(key)) return "has a name that the board cannot store"
  if (key.length + 1 + value.length > LARGEST_RECORD) return "is too large for the board"
  return judgeRecord(key, value) === Verdict.Damaged ? "has the wrong checksum or length" : undefined
}

/** Damaged records are left out: the firmware ignores them, and a restore would refuse them. */
export function makeBackup(board: string, saves: Saves): Backup {
  const sound = [...saves].filter(([key, value]) => !recordProblem(key, value))
  return { board, created: new Date().toISOString(), saves: new Map(sound) }
}

export function formatBackup({ board, created, saves }: Backup): string {
  const records = Object.fromEntries([...saves].map(([key, value]) => [key, toHex(value)]))
  return `${JSON.stringify({ format: FORMAT, version: VERSION, board, created, saves: records }, null, 2)}\n`
}

/** Call it with a file's size before reading the file. */
export function checkBackupSize(size: number, source = "The file"): void {
  if (size > LARGEST_BACKUP_FILE)
    throw new FlashError("bad-backup", `${source} is over 64 kB, so it is no backup.`)
}

/** Checks a backup file whole. `source` names it in errors. */
export function parseBackup(file: Uint8Array, source = "The file"): Backup {
  const refuse = (reason: string): FlashError => new FlashError("bad-backup", `${source} ${reason}.`)
  checkBackupSize(file.length, source)

  let json: unknown
  try {
    json = JSON.parse(new TextDecoder().decode(file))
  } catch (error) {
    // The parser quotes the file, which may be anything.
    throw refuse(`is not JSON in UTF-8 (${messageOf(error).replace(/[^ -~]+/g, " ")})`)
  }
  if (!v.is(envelope, json)) throw refuse("is not a Sideshow backup")
  if (json.version !== VERSION) {
    throw refuse(
      `is a backup of version ${JSON.stringify(json.version)}, and this Sideshow reads version ${VERSION}`,
    )
  }
  const { success, output, issues } = v.safeParse(contents, json)
  if (!success) throw refuse(`is damaged: ${JSON.stringify(v.getDotPath(issues[0]))} ${issues[0].message}`)

  const saves: Saves = new Map(Object.entries(output.saves).map(([key, digits]) => [key, fromHex(digits)]))
  for (const [key, value] of saves) {
    const problem = recordProblem(key, value)
    if (problem) throw refuse(`is damaged: the record ${JSON.stringify(key)} ${problem}`)
  }
  return { board: output.board.toLowerCase(), created: output.created, saves }
}

export function sameSaves(a: Saves, b: Saves): boolean {
  return a.size === b.size && [...a].every(([key, value]) => sameBytes(value, b.get(key)))
}

/** What the user wants of a board's saves when it is written to. */
export interface SavesOptions {
  /** Put these on the board in place of its own. None at all clears it. */
  saves?: Saves
  vault?: Vault
}

export interface SavesOutcome {
  /** The board's own, those that were asked for, or the vault's because the board had lost its store. */
  source: "board" | "given" | "vault"
  saves: Saves
}

/**
 * Puts what a board holds in the vault, and decides what it should hold afterwards. A board with no program
 * has had its store formatted or a write cut short, so the vault fills in the records that it lacks.
 */
export async function secureSaves(
  board: { id: string; saves: Saves; hasProgram: boolean },
  { saves: given, vault }: SavesOptions,
): Promise<SavesOutcome> {
  const kept = (await vault?.latest(board.id))?.saves ?? new Map<string, Uint8Array>()
  const saves = board.hasProgram ? board.saves : new Map([...kept, ...board.saves])
  const backup = makeBackup(board.id, saves)
  if (backup.saves.size > 0 && !sameSaves(backup.saves, kept)) {
    await vault?.keep(backup).catch((error: unknown) => {
      throw new FlashError("backup-failed", `The saves could not be backed up (${messageOf(error)}).`)
    })
  }
  if (given) return { source: "given", saves: given }
  return { source: saves.size > board.saves.size ? "vault" : "board", saves }
}
