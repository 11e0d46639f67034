// Everything that is done to a board that already runs DeviceScript. None of it needs our program's help.
import { viewOf } from "../link/jacdac"
import type { Port } from "../link/port"
import { SAVE_KEYS } from "../shared/host/save-records"
import { CHIPS } from "../wiring/chips"
import type { Wiring } from "../wiring/wiring"
import { makeBackup, secureSaves, type Backup, type SavesOptions, type SavesOutcome } from "./backup"
import { sameBytes } from "./bytes"
import { FlashError } from "./errors"
import type { OnProgress } from "./progress"
import { RuntimeClient } from "./runtime-client"
import { RUNTIMES, runtimeWithProductId, wrongChip } from "./runtimes"
import type { Sleep } from "./session"
import { alignProgram, slotSize, type Saves } from "./store"

export interface Firmware {
  program: Uint8Array
  wiring: Wiring
}

export interface UsbOptions extends SavesOptions {
  onProgress?: OnProgress
  sleep?: Sleep
}

export interface UpdateOutcome extends SavesOutcome {
  /** False if the board already held this very program. */
  written: boolean
}

const BYTECODE_VERSION_OFFSET = 8
const WRITE_ATTEMPTS = 2
const FILLER = { key: "filler", bytes: 224 }

/** The settings service cannot list its keys, so each that the firmware may use is asked for. */
async function readSaves(board: RuntimeClient): Promise<Saves> {
  const saves: Saves = new Map()
  for (const key of SAVE_KEYS) {
    const value = await board.readSetting(key)
    if (value) saves.set(key, value)
  }
  return saves
}

/** Writes only what differs, since a power cut during any write can cost the whole store. */
async function writeSaves(board: RuntimeClient, present: Saves, wanted: Saves): Promise<void> {
  for (const key of new Set([...wanted.keys(), ...present.keys()])) {
    if (sameBytes(present.get(key), wanted.get(key))) continue
    await board.writeSetting(key, wanted.get(key))
    if (!sameBytes(await board.readSetting(key), wanted.get(key))) {
      throw new FlashError("write-failed", `The board did not store the record "${key}".`)
    }
  }
}

/**
 * The runtime formats only the first of its store's two slots, and at the next power-on prefers the second:
 * torn, so that it formats again, or stale. Filling the first slot makes it erase the second and move there.
 */
async function finishFormatting(board: RuntimeClient): Promise<void> {
  const runtime = runtimeWithProductId(await board.productId())
  if (!runtime) return
  const writes = Math.ceil(slotSize(RUNTIMES[runtime].storeSize) / FILLER.bytes)
  for (let count = 0; count < writes; count++) {
    await board.writeSetting(FILLER.key, new Uint8Array(FILLER.bytes).fill(count))
  }
  await board.writeSetting(FILLER.key)
}

async function settleSaves(board: RuntimeClient, options: UsbOptions): Promise<SavesOutcome> {
  options.onProgress?.({ state: "backing-up" })
  const [saves, hasProgram] = [await readSaves(board), await board.hasProgram()]
  const outcome = await secureSaves({ id: board.id, saves, hasProgram }, options)
  if (!hasProgram && saves.size === 0) await finishFormatting(board)
  if (outcome.source !== "board") {
    options.onProgress?.({ state: "restoring" })
    await writeSaves(board, saves, outcome.saves)
  }
  return outcome
}

async function checkRuntime(board: RuntimeClient, { program, wiring }: Firmware): Promise<void> {
  const runtime = runtimeWithProductId(await board.productId())
  if (!runtime) {
    throw new FlashError("wrong-runtime", "The board runs a DeviceScript runtime made for another board.")
  }
  if (CHIPS[runtime].family !== CHIPS[wiring.runtime].family) {
    throw wrongChip(`the ${CHIPS[runtime].title}`, wiring)
  }
  // A runtime runs bytecode of its own major version, up to its own minor version.
  const offered = (await board.bytecodeVersion()) >>> 16
  const needed = viewOf(program).getUint32(BYTECODE_VERSION_OFFSET, true) >>> 16
  if (offered >> 8 !== needed >> 8 || offered < needed) {
    const name = (version: number): string => `${version >> 8}.${version & 0xff}`
    const problem = `The board runs DeviceScript ${name(offered)}, and the program needs ${name(needed)}.`
    throw new FlashError("wrong-runtime", problem)
  }
}

async function writeProgram(
  board: RuntimeClient,
  program: Uint8Array<ArrayBuffer>,
  onProgress?: OnProgress,
): Promise<boolean> {
  const sha256 = new Uint8Array(await crypto.subtle.digest("SHA-256", program))
  let attempts = 0
  while (!sameBytes(await board.programSha256(), sha256)) {
    if (attempts++ === WRITE_ATTEMPTS) {
      throw new FlashError("write-failed", "The program on the board differs from the one that was sent.")
    }
    onProgress?.({ state: "erasing" })
    await board.deploy(program, (done) => onProgress?.({ state: "writing", done, total: program.length }))
    onProgress?.({ state: "verifying" })
  }
  return attempts > 0
}

async function whileHalted<T>(
  port: Port,
  { sleep, onProgress }: UsbOptions,
  work: (board: RuntimeClient) => Promise<T>,
): Promise<T> {
  onProgress?.({ state: "connecting" })
  return RuntimeClient.use(port, { sleep, halt: true }, async (board) => {
    const result = await work(board)
    onProgress?.({ state: "starting" })
    await board.start()
    return result
  })
}

/** Replaces the program and keeps the saves. The board may reset at the end, and its port come back anew. */
export async function updateOverUsb(
  port: Port,
  firmware: Firmware,
  options: UsbOptions = {},
): Promise<UpdateOutcome> {
  const program = alignProgram(firmware.program)
  return whileHalted(port, options, async (board) => {
    await checkRuntime(board, firmware)
    const outcome = await settleSaves(board, options)
    return { ...outcome, written: await writeProgram(board, program, options.onProgress) }
  })
}

/** Reads the saves while the program plays on. */
export async function backUpOverUsb(port: Port, { sleep }: Pick<UsbOptions, "sleep"> = {}): Promise<Backup> {
  return RuntimeClient.use(port, { sleep, halt: false }, async (board) =>
    makeBackup(board.id, await readSaves(board)),
  )
}

/** Makes the board's saves those of the backup, and restarts the program so that it reads them. */
export async function restoreOverUsb(port: Port, { saves }: Backup, options: UsbOptions = {}): Promise<void> {
  await whileHalted(port, options, (board) => settleSaves(board, { ...options, saves }))
}

/** For a board whose store is about to be replaced: backs its saves up, and returns those for the new store. */
export async function secureSavesOverUsb(port: Port, options: UsbOptions = {}): Promise<SavesOutcome> {
  options.onProgress?.({ state: "backing-up" })
  return RuntimeClient.use(port, { sleep: options.sleep, halt: false }, async (board) =>
    secureSaves(
      { id: board.id, saves: await readSaves(board), hasProgram: await board.hasProgram() },
      options,
    ),
  )
}
