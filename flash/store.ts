// The runtime's flash store. It opens with two index slots, of which the one with the higher generation is
// live; in a slot, entries grow up from the header and small values grow down from the end. The program
// lies in the pages after the slots.
import { viewOf } from "../link/jacdac"
import { decodeCString, encodeText, ERASED, roundUp, words } from "./bytes"
import { FlashError } from "./errors"

/** Records of the runtime's settings service, by key. */
export type Saves = Map<string, Uint8Array>

export const PAGE_SIZE = 4096

const SLOT_MAGIC = [0x52545346, 0x6becea0a]
const SLOT_HEADER_SIZE = 24
const KEY_SIZE = 16
const ENTRY_SIZE = KEY_SIZE + 8
const NO_ENTRY = 0xffffffff
const VALUE_ALIGNMENT = 8
const SETTING_PREFIX = ":"

const PROGRAM_KEY = "*prog"
const PROGRAM_MAGIC = [0x8d8abd53, 0xb27c4b2b]
const PROGRAM_HEADER_SIZE = 128
const PROGRAM_ALIGNMENT = 32

/** The Pico's 28 data pages, less the last, which the runtime's allocator never hands out. */
export const LARGEST_PROGRAM = 27 * PAGE_SIZE - PROGRAM_HEADER_SIZE

export const slotSize = (storeSize: number): number => storeSize / 16

/** The size of both slots: all that must be read to find the saves, and where the program starts. */
export const indexSize = (storeSize: number): number => 2 * slotSize(storeSize)

/** The program as the runtime takes it. Throws if it would not fit. */
export function alignProgram(program: Uint8Array): Uint8Array<ArrayBuffer> {
  if (program.length > LARGEST_PROGRAM) {
    const problem = `The program takes ${program.length} bytes, and a board holds ${LARGEST_PROGRAM}.`
    throw new FlashError("program-too-large", problem)
  }
  const aligned = new Uint8Array(roundUp(program.length, PROGRAM_ALIGNMENT))
  aligned.set(program)
  return aligned
}

function fnv1a(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x1000193), 0x811c9dc5)
}

function storedProgram(program: Uint8Array): Uint8Array {
  const aligned = alignProgram(program)
  const stored = new Uint8Array(PROGRAM_HEADER_SIZE + aligned.length)
  stored.set(words(PROGRAM_MAGIC[0], aligned.length, PROGRAM_MAGIC[1], fnv1a(aligned)))
  stored.set(aligned, PROGRAM_HEADER_SIZE)
  return stored
}

function slotHeader(storeSize: number, generation: number): Uint8Array {
  const pageCounts = (storeSize / PAGE_SIZE) | ((slotSize(storeSize) / PAGE_SIZE) << 16)
  return words(...SLOT_MAGIC, generation, PAGE_SIZE, pageCounts, 0)
}

/** A fresh store, up to the end of the program's last page. The pages after that may hold anything. */
export function buildStore(storeSize: number, program: Uint8Array, saves: Saves = new Map()): Uint8Array {
  const stored = storedProgram(program)
  const programAt = indexSize(storeSize)
  const store = new Uint8Array(roundUp(programAt + stored.length, PAGE_SIZE)).fill(ERASED)
  store.set(slotHeader(storeSize, 1))
  store.set(stored, programAt)

  let entryAt = SLOT_HEADER_SIZE
  const addEntry = (key: string, offset: number, size: number): void => {
    store.fill(0, entryAt, entryAt + KEY_SIZE).set(encodeText(key), entryAt)
    store.set(words(offset, size), entryAt + KEY_SIZE)
    entryAt += ENTRY_SIZE
  }
  addEntry(PROGRAM_KEY, programAt, stored.length)

  let valueAt = slotSize(storeSize)
  for (const [key, value] of saves) {
    valueAt -= roundUp(value.length, VALUE_ALIGNMENT)
    // Besides this entry the runtime needs a blank one to end the list, and room for an update's.
    if (valueAt < entryAt + 4 * ENTRY_SIZE) {
      throw new FlashError("bad-backup", "The saves are too large for the board's store.")
    }
    store.set(value, valueAt)
    addEntry(SETTING_PREFIX + key, valueAt, value.length)
  }
  return store
}

function liveSlot(storeSize: number, store: Uint8Array): number | undefined {
  const view = viewOf(store)
  const generation = (slot: number): number => view.getUint32(slot + 8, true)
  const isFormatted = (slot: number): boolean =>
    slotHeader(storeSize, generation(slot))
      .subarray(0, SLOT_HEADER_SIZE - 4)
      .every((byte, index) => byte === store[slot + index])
  return [slotSize(storeSize), 0].filter(isFormatted).sort((a, b) => generation(b) - generation(a))[0]
}

/**
 * The saves in a store's index; none if it was never formatted. Unlike the runtime, which formats a store
 * that a power cut has torn, this reads every entry that was finished.
 */
export function readStore(storeSize: number, store: Uint8Array): Saves {
  const saves: Saves = new Map()
  const slot = liveSlot(storeSize, store)
  if (slot === undefined) return saves

  const view = viewOf(store)
  const slotEnd = slot + slotSize(storeSize)
  for (let at = slot + SLOT_HEADER_SIZE; at + ENTRY_SIZE <= slotEnd; at += ENTRY_SIZE) {
    const offset = view.getUint32(at + KEY_SIZE, true)
    const size = view.getUint32(at + KEY_SIZE + 4, true)
    if (offset === NO_ENTRY) break
    const name = decodeCString(store.subarray(at, at + KEY_SIZE))
    if (!name.startsWith(SETTING_PREFIX) || offset < at || offset + size > slotEnd) continue
    // The settings service deletes a record by writing it empty.
    if (size === 0) saves.delete(name.slice(1))
    else saves.set(name.slice(1), store.slice(offset, offset + size))
  }
  return saves
}

/** Whether a formatted store holds a program that was written to its end. */
export function holdsProgram(storeSize: number, store: Uint8Array): boolean {
  const finishedMark = viewOf(store).getUint32(indexSize(storeSize) + 8, true)
  return liveSlot(storeSize, store) !== undefined && finishedMark === PROGRAM_MAGIC[1]
}
