// Files in the shape of the stock runtimes, with made-up code in them, since the real ones are not in the repository.
import { mkdtempSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { decodeBlock, encodeBlock } from "uf2"
import { words } from "../../flash/bytes"
import { parseRuntime } from "../../flash/runtime-file"
import { RUNTIMES } from "../../flash/runtimes"
import { bytesOf } from "../../shared/assets/pack"
import { GAME_RECORD_BYTES, seal, SETTINGS_KEY, SETTINGS_RECORD_BYTES } from "../../shared/protocol/saves"

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "sideshow-"))

export const pattern = (length, seed = 1) =>
  Uint8Array.from({ length }, (_, index) => Math.imul(index + seed, 0x9e3779b1) >>> 24)

function boardConfig(productId) {
  const config = Buffer.alloc(256)
  config.set(words(0x47464344, 0xcab49b0a))
  config.write("devName", 88)
  config.write("productId", 112)
  config.writeUInt32LE(productId, 132)
  return config
}

function espImage(chipId, code) {
  const image = Buffer.alloc((32 + code.length + 16) & ~15)
  image.set([0xe9, 1])
  image.writeUInt16LE(chipId, 12)
  image.writeUInt32LE(code.length, 28)
  image.set(code, 32)
  image[image.length - 1] = code.reduce((sum, byte) => sum ^ byte, 0xef)
  return image
}

export function runtimeFile(name, { boardFamily = 0xe48bff56 } = {}) {
  const { format, imageAddress, configAddress, productId } = RUNTIMES[name]
  if (format === "uf2") {
    const pieces = [0, 1, 2].map((index) => [imageAddress + 256 * index, pattern(256, index)])
    pieces.push([configAddress, boardConfig(productId)])
    const common = { flags: 0x2000, boardFamily, totalBlocks: pieces.length }
    return Buffer.concat(
      pieces.map(([flashAddress, payload], blockNumber) =>
        encodeBlock({ ...common, flashAddress, payload, blockNumber }),
      ),
    )
  }
  const chipId = name === "esp32_bare" ? 0 : 9
  const file = Buffer.alloc(0x12000 - imageAddress, 0xff)
  file.set(espImage(chipId, pattern(100)))
  file.set(boardConfig(productId), configAddress - imageAddress)
  file.set(espImage(chipId, pattern(5000)), 0x10000 - imageAddress)
  return file
}

export const sampleRuntime = (name) => parseRuntime(name, runtimeFile(name))

export function uf2Blocks(file) {
  return Array.from({ length: file.length / 512 }, (_, index) =>
    decodeBlock(file.subarray(512 * index, 512 * (index + 1))),
  )
}

/** What a Pico's store holds after its boot ROM has taken a UF2 file. */
export function storeAfterUf2(file, before = new Uint8Array(RUNTIMES.pico.storeSize).fill(0xff)) {
  const store = before.slice()
  for (const { flashAddress, payload } of uf2Blocks(file)) {
    if (flashAddress >= RUNTIMES.pico.storeAddress)
      store.set(payload, flashAddress - RUNTIMES.pico.storeAddress)
  }
  return store
}

export function memoryVault() {
  const kept = []
  return {
    kept,
    latest: async (board) => kept.findLast((backup) => backup.board === board),
    keep: async (backup) => void kept.push(backup),
  }
}

function record(length, seed) {
  const bytes = bytesOf(pattern(length, seed))
  seal(bytes)
  return Uint8Array.from(bytes)
}

export const sampleSaves = (seed = 1) =>
  new Map([
    [SETTINGS_KEY, record(SETTINGS_RECORD_BYTES, seed)],
    ["game.drive", record(GAME_RECORD_BYTES, seed)],
  ])
