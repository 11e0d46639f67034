import { blockSize, decodeBlock } from "uf2"
import { viewOf } from "../link/jacdac"
import { CHIPS } from "../wiring/chips"
import { decodeCString, ERASED, roundUp, sameBytes, words } from "./bytes"
import { FlashError } from "./errors"
import { RUNTIMES, runtimeUrl, runtimeWithProductId, type RuntimeName, type RuntimeSpec } from "./runtimes"

/** Bytes, and the flash address that they belong at. */
export interface Segment {
  address: number
  data: Uint8Array
}

/** A runtime file that has passed its checks. */
export interface Runtime {
  name: RuntimeName
  segments: Segment[]
}

export const LARGEST_RUNTIME_FILE = 4 * 1024 * 1024
export const RP2040_FAMILY = 0xe48bff56

const ESP_IMAGE_MAGIC = 0xe9
const ESP_CHIP_IDS: Partial<Record<RuntimeName, number>> = { esp32_bare: 0, esp32s3_bare: 9 }
const ESP_APP_ADDRESS = 0x10000
const CONFIG_MAGIC = words(0x47464344, 0xcab49b0a)

/** Thrown with the end of the sentence "FILE is not the runtime for the BOARD: …". */
class Unfit extends Error {}

function uf2Segments(file: Uint8Array, spec: RuntimeSpec): Segment[] {
  if (decodeCString(file.subarray(0, 3)) !== "UF2") throw new Unfit("it is not a UF2 file")
  const count = Math.ceil(file.length / blockSize)
  return Array.from({ length: count }, (_, index) => {
    let block
    try {
      block = decodeBlock(file.subarray(index * blockSize, (index + 1) * blockSize))
    } catch {
      throw new Unfit("it is damaged or cut short")
    }
    if (block.boardFamily !== RP2040_FAMILY) throw new Unfit("it is for a chip other than the RP2040")
    if (block.totalBlocks !== count) throw new Unfit("it is damaged or cut short")
    if (block.flashAddress < spec.imageAddress) throw new Unfit("it writes outside the flash")
    return { address: block.flashAddress, data: block.payload }
  })
}

/** An ESP image is a 24-byte header, segments, and the XOR of their bytes at the end of a 16-byte row. */
function checkEspImage(image: Uint8Array, chipId: number | undefined): void {
  if (image.length < 24 || image[0] !== ESP_IMAGE_MAGIC) throw new Unfit("it is not a whole ESP32 image")
  const view = viewOf(image)
  if (view.getUint16(12, true) !== chipId) throw new Unfit("it is for another chip of the ESP32 family")
  let at = 24
  let checksum = 0xef
  for (let segment = 0; segment < image[1] && at + 8 <= image.length; segment++) {
    const end = at + 8 + view.getUint32(at + 4, true)
    checksum = image.subarray(at + 8, end).reduce((sum, byte) => sum ^ byte, checksum)
    at = end
  }
  if (image[roundUp(at + 1, 16) - 1] !== checksum) throw new Unfit("it is damaged or cut short")
}

function espSegments(file: Uint8Array, name: RuntimeName): Segment[] {
  const { imageAddress, storeAddress } = RUNTIMES[name]
  checkEspImage(file, ESP_CHIP_IDS[name])
  checkEspImage(file.subarray(ESP_APP_ADDRESS - imageAddress), ESP_CHIP_IDS[name])
  return [{ address: imageAddress, data: file.subarray(0, storeAddress - imageAddress) }]
}

/** The flash from `address` on, as the segments would leave it. */
export function flatten(segments: Segment[], address: number, size: number): Uint8Array {
  const flash = new Uint8Array(size).fill(ERASED)
  for (const segment of segments) {
    const start = segment.address - address
    if (start >= size || start + segment.data.length <= 0) continue
    flash.set(segment.data.subarray(Math.max(0, -start), size - start), Math.max(0, start))
  }
  return flash
}

/** A board configuration is an 88-byte header, then entries of a 16-byte key, 4 bytes of type and a value. */
function productIdIn(config: Uint8Array): number | undefined {
  if (!sameBytes(config.subarray(0, CONFIG_MAGIC.length), CONFIG_MAGIC)) return undefined
  for (let at = 88; at + 24 <= config.length; at += 24) {
    const key = decodeCString(config.subarray(at, at + 16))
    if (key === "productId") return viewOf(config).getUint32(at + 20, true)
  }
  return undefined
}

function checkedSegments(file: Uint8Array, name: RuntimeName): Segment[] {
  const spec = RUNTIMES[name]
  if (file.length > LARGEST_RUNTIME_FILE) throw new Unfit("it is over 4 MB")
  const segments = spec.format === "uf2" ? uf2Segments(file, spec) : espSegments(file, name)

  const productId = productIdIn(flatten(segments, spec.configAddress, 4096))
  if (productId === undefined) throw new Unfit("it holds no DeviceScript board configuration")
  if (productId !== spec.productId) {
    const other = runtimeWithProductId(productId)
    throw new Unfit(`it is for ${other ? `the ${CHIPS[other].title}` : "another board"}`)
  }
  // A full image serves as a runtime too, once its store is left out.
  return segments.filter(({ address }) => address < spec.storeAddress)
}

/** Checks that a file is the whole DeviceScript runtime for this very board. `source` names it in errors. */
export function parseRuntime(name: RuntimeName, file: Uint8Array, source = "The file"): Runtime {
  try {
    return { name, segments: checkedSegments(file, name) }
  } catch (error) {
    if (!(error instanceof Unfit)) throw error
    const problem = `${source} is not the runtime for the ${CHIPS[name].title}: ${error.message}.`
    throw new FlashError("bad-runtime", problem, `Use ${runtimeUrl(name)}`)
  }
}
