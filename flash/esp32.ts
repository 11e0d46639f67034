import { ESPLoader, Transport } from "esptool-js"
import { CHIPS } from "../wiring/chips"
import { secureSaves, type SavesOptions, type SavesOutcome } from "./backup"
import { sameBytes } from "./bytes"
import { FlashError, messageOf } from "./errors"
import { storeSegment } from "./image"
import { openFailure, type SerialDevice } from "./serial-device"
import type { OnProgress } from "./progress"
import type { Runtime, Segment } from "./runtime-file"
import { RUNTIMES, wrongChip } from "./runtimes"
import { alignProgram, holdsProgram, indexSize, PAGE_SIZE, readStore } from "./store"
import type { Firmware } from "./update"

export interface Esp32Options extends SavesOptions {
  onProgress?: OnProgress
}

/** What every common USB bridge manages. */
const FLASHING_BAUD = 460_800
const CONNECT_ATTEMPTS = 4
const LONGEST_SILENCE_MS = 30_000
/** esptool-js's own hard reset lets go of EN without ever pulling it. */
const RESET_PULSE = "D0|R1|W100|R0"

const ignore = (): void => undefined

function createLoader(device: SerialDevice): ESPLoader {
  const transport = new Transport(device as SerialPort)
  transport.trace = ignore // It prints even with tracing off.
  const loader = new ESPLoader({
    transport,
    baudrate: FLASHING_BAUD,
    serialOptions: { bufferSize: 64 * 1024 },
    terminal: { clean: ignore, write: ignore, writeLine: ignore },
  })
  loader.FLASH_READ_TIMEOUT = loader.DEFAULT_TIMEOUT
  return loader
}

/** A chip on its own USB port leaves the bus in the middle of this, which is no failure. */
async function restart(loader: ESPLoader): Promise<void> {
  await loader.after("custom_reset", undefined, RESET_PULSE).catch(ignore)
}

async function enterBootloader(loader: ESPLoader, { wiring }: Firmware): Promise<void> {
  try {
    await loader.connect("default_reset", CONNECT_ATTEMPTS)
  } catch (error) {
    throw openFailure(error) ?? new FlashError("not-in-bootloader", "The ESP32's bootloader does not answer.")
  }
  if (loader.chip.CHIP_NAME !== CHIPS[wiring.runtime].title) {
    await restart(loader)
    throw wrongChip(`an ${loader.chip.CHIP_NAME}`, wiring)
  }
  await loader.chip.postConnect?.(loader)
  await loader.runStub()
  await loader.changeBaud()
}

async function read(loader: ESPLoader, address: number, size: number): Promise<Uint8Array> {
  const data = await loader.readFlash(address, size)
  await loader.transport.read(loader.DEFAULT_TIMEOUT) // A digest follows, which esptool-js leaves unread.
  return data
}

/** The runtime makes its Jacdac id from the MAC address, so backups made either way are found again. */
async function boardId(loader: ESPLoader): Promise<string> {
  return `fe${(await loader.chip.readMac(loader)).replaceAll(":", "")}ff`
}

async function write(loader: ESPLoader, segments: Segment[], onProgress: OnProgress): Promise<void> {
  const sizeOf = (some: Segment[]): number => some.reduce((sum, { data }) => sum + data.length, 0)
  await loader.writeFlash({
    fileArray: segments,
    flashMode: "keep",
    flashFreq: "keep",
    flashSize: "keep",
    eraseAll: false,
    compress: true,
    reportProgress: (index, sent, compressedSize) => {
      const done = sizeOf(segments.slice(0, index)) + (segments[index].data.length * sent) / compressedSize
      onProgress({ state: "writing", done: Math.round(done), total: sizeOf(segments) })
    },
  })
}

async function install(
  loader: ESPLoader,
  runtime: Runtime,
  firmware: Firmware,
  options: SavesOptions,
  onProgress: OnProgress,
): Promise<SavesOutcome> {
  const { storeAddress, storeSize } = RUNTIMES[runtime.name]
  onProgress({ state: "connecting" })
  await enterBootloader(loader, firmware)

  onProgress({ state: "backing-up" })
  const readOld = (): Promise<Uint8Array> => read(loader, storeAddress, indexSize(storeSize) + PAGE_SIZE)
  const old = await readOld()
  if (!sameBytes(old, await readOld())) {
    throw new FlashError("write-failed", "The saves could not be read reliably, so nothing was written.")
  }
  const found = { saves: readStore(storeSize, old), hasProgram: holdsProgram(storeSize, old) }
  const outcome = await secureSaves({ id: await boardId(loader), ...found }, options)

  const store = storeSegment(runtime.name, firmware.program, outcome.saves)
  await write(loader, [...runtime.segments, store], onProgress)
  // The chip checks the runtime's own digest at every boot; nothing else would notice a bad store.
  onProgress({ state: "verifying" })
  if (!sameBytes(await read(loader, store.address, store.data.length), store.data)) {
    throw new FlashError("write-failed", "The flash differs from what was written to it.")
  }

  onProgress({ state: "starting" })
  await restart(loader)
  return outcome
}

/**
 * Writes runtime and program through the ESP32's bootloader, on a port that is not open yet. The saves are
 * read out of the old store, backed up, and built into the new one.
 */
export async function installOnEsp32(
  device: SerialDevice,
  runtime: Runtime,
  firmware: Firmware,
  options: Esp32Options = {},
): Promise<SavesOutcome> {
  alignProgram(firmware.program)
  const loader = createLoader(device)

  // esptool-js limits its waits for an answer, but not those for a port that takes no more bytes.
  let timer: ReturnType<typeof setTimeout> | undefined
  let giveUp: (error: Error) => void = ignore
  const silence = new Promise<never>((_, reject) => (giveUp = reject))
  const onProgress: OnProgress = (progress) => {
    clearTimeout(timer)
    timer = setTimeout(() => giveUp(new Error("timed out")), LONGEST_SILENCE_MS)
    options.onProgress?.(progress)
  }

  try {
    return await Promise.race([install(loader, runtime, firmware, options, onProgress), silence])
  } catch (error) {
    if (error instanceof FlashError) throw error
    throw new FlashError(
      "unplugged",
      `The board stopped answering half-way (${messageOf(error).split("\n")[0]}).`,
    )
  } finally {
    clearTimeout(timer)
    // A write that failed keeps its lock, and esptool-js would wait for that for ever.
    await (device.writable?.locked ? device.close() : loader.transport.disconnect()).catch(ignore)
  }
}
