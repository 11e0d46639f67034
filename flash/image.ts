import { blockSize, encodeBlock, UF2Flags } from "uf2"
import { flatten, RP2040_FAMILY, type Runtime, type Segment } from "./runtime-file"
import { RUNTIMES, type RuntimeName } from "./runtimes"
import { buildStore, indexSize, PAGE_SIZE, type Saves } from "./store"

const UF2_PAYLOAD_SIZE = 256

/** Every page that is touched is written whole: the boot ROM mishandles a part-filled one (RP2040-E14). */
function encodeUf2(segments: Segment[]): Uint8Array<ArrayBuffer> {
  const pages = new Set<number>()
  for (const { address, data } of segments) {
    for (let page = address - (address % PAGE_SIZE); page < address + data.length; page += PAGE_SIZE) {
      pages.add(page)
    }
  }

  const totalBlocks = (pages.size * PAGE_SIZE) / UF2_PAYLOAD_SIZE
  const file = new Uint8Array(totalBlocks * blockSize)
  const common = { flags: UF2Flags.familyIDPresent, boardFamily: RP2040_FAMILY, totalBlocks }
  let blockNumber = 0
  for (const page of [...pages].sort((a, b) => a - b)) {
    const data = flatten(segments, page, PAGE_SIZE)
    for (let at = 0; at < PAGE_SIZE; at += UF2_PAYLOAD_SIZE, blockNumber++) {
      const payload = data.subarray(at, at + UF2_PAYLOAD_SIZE)
      encodeBlock({ ...common, blockNumber, flashAddress: page + at, payload }, file, blockNumber * blockSize)
    }
  }
  return file
}

export function storeSegment(name: RuntimeName, program: Uint8Array, saves?: Saves): Segment {
  const { storeAddress, storeSize } = RUNTIMES[name]
  return { address: storeAddress, data: buildStore(storeSize, program, saves) }
}

/**
 * The runtime and a fresh store: a UF2 for a Pico, or a binary to write at the runtime's `imageAddress` for
 * an ESP32. Flashing it replaces the board's saves with `saves`.
 */
export function buildImage(runtime: Runtime, program: Uint8Array, saves?: Saves): Uint8Array {
  const { format, imageAddress } = RUNTIMES[runtime.name]
  const store = storeSegment(runtime.name, program, saves)
  const segments = [...runtime.segments, store]
  if (format === "uf2") return encodeUf2(segments)
  return flatten(segments, imageAddress, store.address + store.data.length - imageAddress)
}

/**
 * A UF2 for a Pico in BOOTSEL mode, whose saves cannot be read: it leaves the store's index, where they lie,
 * alone. The runtime always keeps the program right after the index, so a board that had one starts the new
 * one. A blank board gets only the runtime out of it, and needs `updateOverUsb` next.
 */
export function buildSaveKeepingUf2(runtime: Runtime, program: Uint8Array): Uint8Array {
  const { address, data } = storeSegment(runtime.name, program)
  const skipped = indexSize(RUNTIMES[runtime.name].storeSize)
  return encodeUf2([...runtime.segments, { address: address + skipped, data: data.subarray(skipped) }])
}
