// Keeps the console's records in the runtime's settings store.
import * as ds from "@devicescript/core"
import { games } from "../shared/engine/game"
import { At, state } from "../shared/engine/state"
import {
  GAME_KEY_PREFIX,
  SETTINGS_AT,
  SETTINGS_BYTES,
  SETTINGS_KEY,
  SETTINGS_RECORD_BYTES,
  Verdict,
  judge,
  seal,
} from "../shared/protocol/saves"
import { bytes } from "../shared/runtime"
import { gameRecords } from "../shared/shell/records"
import { Screen } from "../shared/shell/screens"
import { servosMoving } from "./drivers/gallery"
import { waitUntil } from "./wait"

const GET = 0x80
const SET = 0x81
const MOST_WAITS = 150
const SETTLE_MILLIS = 400

interface Save {
  key: string
  record: Buffer
  /** The record as flash has it, in hex. Undefined for one that must never be written. */
  stored: string
}

const store = new ds.Settings()
const saves: Save[] = []
const settingsRecord = bytes(SETTINGS_RECORD_BYTES)
let answer: Buffer

let seenRevision = 0
let changedAt = 0
/** The next save to compare with flash. */
let unchecked = 0

// The stock handler, which this replaces for every role, costs a millisecond at each announcement.
ds.Role.prototype._onPacket = async (packet) => {
  if (packet && packet.role === store && packet.isReport && packet.serviceCommand === GET)
    answer = packet.payload
}

async function send(command: number, payload: Buffer): Promise<void> {
  await store.sendCommand(command, payload)
}

function keyed(key: string, record: Buffer): Buffer {
  const payload = bytes(key.length + 1 + record.length)
  payload.blitAt(0, key as unknown as Buffer, 0, key.length)
  payload.blitAt(key.length + 1, record, 0, record.length)
  return payload
}

/** What the store holds under `key`, which may be empty; undefined if the store does not answer. */
async function read(key: string): Promise<Buffer> {
  const question = keyed(key, bytes(0))
  let asked = false
  for (let waited = 0; waited < MOST_WAITS; waited++) {
    if (!asked && store.isBound) {
      asked = true
      send.start(GET, question)
    }
    await waitUntil(ds.millis() + 2)
    if (answer && answer.slice(0, question.length).toString() === question.toString())
      return answer.slice(question.length)
  }
  return undefined
}

async function load(key: string, record: Buffer): Promise<void> {
  const found = await read(key)
  const verdict = found ? judge(found, record.length) : Verdict.Newer
  if (verdict === Verdict.Sound) record.blitAt(0, found, 0, found.length)
  else if (!found || found.length) console.warn(`save ${key} is unreadable or from a newer firmware`)
  saves.push({
    key: key,
    record: record,
    stored: verdict === Verdict.Newer ? undefined : record.toString("hex"),
  })
}

function write(save: Save): void {
  seal(save.record)
  save.stored = save.record.toString("hex")
  send.start(SET, keyed(save.key, save.record))
}

/** A power cut during a write can cost the whole store, so changes are left to settle and written once. */
export function serviceSaves(now: number): void {
  if (state[At.Screen] === Screen.Playing) return
  if (seenRevision !== state[At.Revision]) {
    seenRevision = state[At.Revision]
    changedAt = now
    unchecked = 0
  }
  if (unchecked >= saves.length || now - changedAt < SETTLE_MILLIS || servosMoving()) return
  settingsRecord.blitAt(SETTINGS_AT, state, At.Settings, SETTINGS_BYTES)
  const save = saves[unchecked++]
  if (save.stored && save.stored !== save.record.toString("hex")) write(save)
}

export async function startSaves(): Promise<void> {
  settingsRecord.blitAt(SETTINGS_AT, state, At.Settings, SETTINGS_BYTES)
  await load(SETTINGS_KEY, settingsRecord)
  state.blitAt(At.Settings, settingsRecord, SETTINGS_AT, SETTINGS_BYTES)
  for (let game = 0; game < games.length; game++)
    await load(GAME_KEY_PREFIX + games[game].id, gameRecords[game])
}
