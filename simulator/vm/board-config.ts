// The manufacturer's settings that a stock runtime carries in flash, in Jacdac's DCFG format.
import { viewOf } from "../../link/jacdac"
import type { ChipModel } from "./chips"

const MAGIC = [0x47464344, 0xcab49b0a]
const JUMP_TABLE = 24
const JUMPS = 32
const HEADER_SIZE = JUMP_TABLE + 2 * JUMPS
const KEY_SIZE = 16
const ENTRY_SIZE = KEY_SIZE + 8
const TYPE = { integer: 1, text: 2 }

const ascii = (text: string): Uint8Array => new TextEncoder().encode(text)

function keyHash(key: string): number {
  const fnv1a = ascii(key).reduce((hash, byte) => Math.imul(hash ^ byte, 0x1000193), 0x811c9dc5)
  return (fnv1a ^ (fnv1a >>> 16)) & 0xffff
}

/** Gives the VM the chip's pins, and an identity for which `isSimulator()` is false. */
export function boardConfig({ title, archId, productId, labelPrefix, pins }: ChipModel): Uint8Array {
  const settings: [string, string | number][] = [
    ["devName", title],
    ["archId", archId],
    ["productId", productId],
    // Keeps the cloud adapter from starting.
    ["devNetwork", 1],
    ...pins.map((pin): [string, number] => [`pins.${labelPrefix}${pin}`, pin]),
  ]
  settings.sort(([a], [b]) => keyHash(a) - keyHash(b))

  const endMarker = HEADER_SIZE + settings.length * ENTRY_SIZE
  let nextText = endMarker + ENTRY_SIZE
  const config = new Uint8Array(nextText + title.length + archId.length + 2)
  const view = viewOf(config)
  ;[...MAGIC, config.length, settings.length].forEach((word, index) => view.setUint32(index * 4, word, true))
  for (let jump = 0; jump < JUMPS; jump++) {
    const earlier = settings.filter(([key]) => keyHash(key) < (jump * 0x10000) / JUMPS)
    view.setUint16(JUMP_TABLE + 2 * jump, earlier.length, true)
  }
  settings.forEach(([key, value], index) => {
    const entry = HEADER_SIZE + index * ENTRY_SIZE
    const isText = typeof value === "string"
    config.set(ascii(key), entry)
    view.setUint16(entry + KEY_SIZE, keyHash(key), true)
    view.setUint16(entry + KEY_SIZE + 2, isText ? TYPE.text | (value.length << 2) : TYPE.integer, true)
    view.setUint32(entry + KEY_SIZE + 4, isText ? nextText : value, true)
    if (!isText) return
    config.set(ascii(value), nextText)
    nextText += value.length + 1
  })
  return config.fill(0xff, endMarker + 1, endMarker + ENTRY_SIZE)
}
