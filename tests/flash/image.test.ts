import { describe, expect, test } from "vitest"
import { buildImage, buildSaveKeepingUf2 } from "../../flash/image"
import { parseRuntime } from "../../flash/runtime-file"
import { RUNTIMES } from "../../flash/runtimes"
import { buildStore, LARGEST_PROGRAM, readStore } from "../../flash/store"
import { pattern, runtimeFile, sampleRuntime, sampleSaves, storeAfterUf2, uf2Blocks } from "./samples"

const program = pattern(9001)
const { storeSize } = RUNTIMES.pico

describe("a Pico's image", () => {
  const image = buildImage(sampleRuntime("pico"), program, sampleSaves())

  test("is numbered in order and fills every page that it touches", () => {
    const blocks = uf2Blocks(image)
    expect(blocks.length % 16).toBe(0)
    blocks.forEach((block, index) => {
      expect(block).toMatchObject({ blockNumber: index, totalBlocks: blocks.length, boardFamily: 0xe48bff56 })
      expect(block.flashAddress % 4096).toBe((index % 16) * 256)
    })
    expect(blocks[1].payload).toEqual(pattern(256, 1))
  })

  test("carries the saves", () => {
    expect(readStore(storeSize, storeAfterUf2(image))).toEqual(sampleSaves())
  })

  test("serves as a runtime, without its old program and saves", () => {
    const again = buildImage(parseRuntime("pico", image), pattern(64))
    expect(Buffer.compare(again, buildImage(sampleRuntime("pico"), pattern(64)))).toBe(0)
  })

  test("for a board whose saves are unknown changes the program and not the saves", () => {
    const store = storeAfterUf2(
      buildSaveKeepingUf2(sampleRuntime("pico"), pattern(64, 7)),
      storeAfterUf2(image),
    )
    const expected = buildStore(storeSize, pattern(64, 7))
    expect(readStore(storeSize, store)).toEqual(sampleSaves())
    expect(store.subarray(0x4000, expected.length)).toEqual(expected.subarray(0x4000))
  })
})

test.each(["esp32_bare", "esp32s3_bare"])(
  "the image for %s has its store in the runtime's partition",
  (name) => {
    const image = buildImage(sampleRuntime(name), program, sampleSaves())
    const file = runtimeFile(name)
    expect(Buffer.compare(image.subarray(0, file.length), file)).toBe(0)
    expect(readStore(256 * 1024, image.subarray(0x1c0000 - RUNTIMES[name].imageAddress))).toEqual(
      sampleSaves(),
    )
  },
)

test("a program that no update could replace is refused", () => {
  expect(() => buildStore(storeSize, new Uint8Array(LARGEST_PROGRAM + 1))).toThrow("a board holds 110464")
})

describe("a runtime file is refused if it is", () => {
  const flipped = runtimeFile("esp32_bare")
  flipped[0x10000] ^= 1
  const noConfig = runtimeFile("esp32s3_bare").fill(0xff, 0x9000, 0xa000)

  test.each([
    ["a web page", "pico", Buffer.from("<!doctype html>"), "not a UF2 file"],
    ["empty", "esp32_bare", Buffer.alloc(0), "not a whole ESP32 image"],
    ["for a Pico 2", "pico", runtimeFile("pico", { boardFamily: 0xe48bff59 }), "other than the RP2040"],
    ["for a Pico W", "pico", runtimeFile("pico_w"), "it is for the Raspberry Pi Pico W"],
    ["for a Pico", "esp32_bare", runtimeFile("pico"), "not a whole ESP32 image"],
    ["for an ESP32-S3", "esp32_bare", runtimeFile("esp32s3_bare"), "another chip of the ESP32 family"],
    ["short of a block", "pico", runtimeFile("pico").subarray(0, -512), "cut short"],
    ["cut within a block", "pico", runtimeFile("pico").subarray(0, -100), "cut short"],
    ["cut within the app", "esp32_bare", runtimeFile("esp32_bare").subarray(0, 0x10000), "cut short"],
    ["wrong in one bit", "esp32_bare", flipped, "damaged"],
    ["some other firmware", "esp32s3_bare", noConfig, "no DeviceScript board configuration"],
  ])("%s", (_, name, file, reason) => {
    expect(() => parseRuntime(name, file)).toThrow(reason)
    expect(() => parseRuntime(name, file)).toThrow(`/v2.16.1/${RUNTIMES[name].file}`)
  })
})
