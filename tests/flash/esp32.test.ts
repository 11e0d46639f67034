// esptool-js waits in real time, so these run side by side.
import { describe, test } from "vitest"
import { installOnEsp32 } from "../../flash/esp32"
import { buildImage } from "../../flash/image"
import { RUNTIMES } from "../../flash/runtimes"
import { buildStore, readStore } from "../../flash/store"
import { loadWiring } from "../../wiring/load"
import { FAKE_ESP32_ID, FakeEsp32 } from "./fake-esp32"
import { memoryVault, pattern, sampleRuntime, sampleSaves } from "./samples"

const { storeAddress, storeSize } = RUNTIMES.esp32_bare
const program = pattern(20_000)

function install(chip, options = {}, board = "esp32") {
  const wiring = loadWiring(board)
  return installOnEsp32(chip, sampleRuntime(wiring.runtime), { program, wiring }, options)
}

function usedChip() {
  const chip = new FakeEsp32("esp32")
  chip.flash.set(buildStore(storeSize, pattern(640, 9), sampleSaves()), storeAddress)
  return chip
}

const savesOn = (chip) => readStore(storeSize, chip.flash.subarray(storeAddress))

describe.concurrent("flashing through an ESP32's bootloader", { timeout: 60_000 }, () => {
  test.for([
    ["esp32", "esp32"],
    ["esp32s3", "esp32-s3"],
  ])("leaves a blank %s with the whole image, and running", async ([kind, board], { expect }) => {
    const chip = new FakeEsp32(kind)
    const states = new Set()
    await install(chip, { onProgress: ({ state }) => states.add(state) }, board)

    const { runtime } = loadWiring(board)
    const image = buildImage(sampleRuntime(runtime), program)
    const { imageAddress } = RUNTIMES[runtime]
    expect(Buffer.compare(chip.flash.subarray(imageAddress, imageAddress + image.length), image)).toBe(0)
    expect(chip).toMatchObject({ mode: "program", boots: 1, isOpen: false })
    expect([...states]).toEqual(["connecting", "backing-up", "writing", "verifying", "starting"])
  })

  test("backs the saves up and puts them back", async ({ expect }) => {
    const chip = usedChip()
    const vault = memoryVault()
    expect(await install(chip, { vault })).toEqual({ source: "board", saves: sampleSaves() })
    expect(savesOn(chip)).toEqual(sampleSaves())
    expect(vault.kept).toMatchObject([{ board: FAKE_ESP32_ID, saves: sampleSaves() }])
  })

  test("brings the saves back after the cable was pulled with the store erased", async ({ expect }) => {
    const chip = usedChip()
    const vault = memoryVault()
    chip.unplugAtAddress = storeAddress
    await expect(install(chip, { vault })).rejects.toMatchObject({ code: "unplugged" })
    expect(savesOn(chip).size).toBe(0)

    chip.unplugAtAddress = Infinity
    expect((await install(chip, { vault })).source).toBe("vault")
    expect(savesOn(chip)).toEqual(sampleSaves())
  })

  test("writes nothing if the backup cannot be kept", async ({ expect }) => {
    const chip = usedChip()
    const before = chip.flash.slice()
    const vault = { ...memoryVault(), keep: () => Promise.reject(new Error("disk full")) }
    await expect(install(chip, { vault })).rejects.toMatchObject({ code: "backup-failed" })
    expect(Buffer.compare(chip.flash, before)).toBe(0)
  })

  test("writes nothing to the wrong chip", async ({ expect }) => {
    const chip = new FakeEsp32("esp32s3")
    await expect(install(chip)).rejects.toThrow("is for the ESP32, but this is an ESP32-S3")
    expect(chip.flash.every((byte) => byte === 0xff)).toBe(true)
    expect(chip).toMatchObject({ mode: "program", isOpen: false })
  })

  test.for([
    ["not-in-bootloader", { autoReset: false }],
    ["write-failed", { stuckAddress: storeAddress }],
    ["port-busy", { openError: new Error("Error Resource temporarily unavailable Cannot lock port") }],
    ["no-permission", { openError: new Error("Error: Permission denied, cannot open /dev/ttyUSB0") }],
  ])("names the failure %s, and lets go of the port", async ([code, fault], { expect }) => {
    const chip = Object.assign(new FakeEsp32("esp32"), fault)
    await expect(install(chip)).rejects.toMatchObject({ code })
    expect(chip.isOpen).toBe(false)
  })

  test("works on a board that was put in its bootloader by hand", async ({ expect }) => {
    const chip = Object.assign(usedChip(), { autoReset: false, mode: "rom" })
    expect((await install(chip)).saves).toEqual(sampleSaves())
  })
})
