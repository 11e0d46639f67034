import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, test } from "vitest"
import { FlashError } from "../../flash/errors"
import { copyToDrive, driveAt } from "../../flash/node/bootsel"
import { install } from "../../flash/node/install"
import { SystemSerial } from "../../flash/node/system-serial"
import { loadWiring } from "../../wiring/load"
import { FakeEsp32 } from "./fake-esp32"
import { memoryVault, pattern, sampleRuntime, sampleSaves, scratchFolder, storeAfterUf2 } from "./samples"
import { next, old, powerOn, storeWith } from "./virtual"

const PICO = { path: "/dev/ttyACM0", usbVendorId: 0x2e8a, usbProductId: 0x420a }
const MICROPYTHON = { ...PICO, usbProductId: 0x0005 }
const BRIDGE = { path: "/dev/ttyUSB0", usbVendorId: 0x10c4, usbProductId: 0xea60 }
const DRIVE = { path: "/media/RPI-RP2", boardId: "RPI-RP2" }

function serialDevice({ core }) {
  const device = {
    async open() {
      let unsubscribe
      device.readable = new ReadableStream({
        start: (controller) => void (unsubscribe = core.usb.onData((bytes) => controller.enqueue(bytes))),
        cancel: () => unsubscribe(),
      })
      device.writable = new WritableStream({ write: (bytes) => core.usb.write(bytes) })
    },
    setSignals: async () => {},
    close: async () => {},
  }
  return device
}

/** A computer with one virtual Pico, which shows either its serial port or its BOOTSEL drive. */
function desk(store, { bootsel = false, port = PICO, ...overrides } = {}) {
  const state = { board: powerOn(store), bootsel, copies: 0 }
  const host = {
    ports: async () => (state.bootsel ? [] : [port]),
    drives: async () => (state.bootsel ? [DRIVE] : []),
    hasUnmountedDrive: () => false,
    device: () => serialDevice(state.board),
    async copy(_, image) {
      Object.assign(state, {
        board: powerOn(storeAfterUf2(image, state.board.core.flashStore())),
        bootsel: false,
      })
      state.copies++
    },
    async sleep(ms) {
      await new Promise(setImmediate)
      state.board.sleep(ms)
    },
    ...overrides,
  }
  const flash = ({ board = "pico", ...options } = {}) => {
    const wiring = loadWiring(board)
    const runtime = async () => sampleRuntime(wiring.runtime)
    return install({ host, waitSeconds: 1, firmware: { ...next, wiring }, runtime, ...options })
  }
  const holdsBootsel = (progress) => (state.bootsel ||= progress.for === "bootsel")
  return { state, flash, holdsBootsel }
}

const used = () => storeWith(old.program, sampleSaves())

function expectInstalled({ board }, saves) {
  const restarted = powerOn(board.core.flashStore())
  expect(restarted.starts()).toBe(true)
  expect(restarted.programSize()).toBe(next.program.length)
  expect(restarted.saves()).toEqual(saves)
}

describe("flash, with a Pico", () => {
  test("that runs DeviceScript, needs no runtime and no button", async () => {
    const { state, flash } = desk(used())
    expect((await flash({ runtime: () => Promise.reject(new Error("offline")) })).how).toBe("updated")
    expectInstalled(state, sampleSaves())
  })

  test.each([
    ["blank", storeWith(), new Map()],
    ["full of other firmware's data", pattern(128 * 1024), new Map()],
    ["holding saves", used(), sampleSaves()],
  ])("in BOOTSEL mode and %s, installs and loses nothing", async (_, store, saves) => {
    const { state, flash } = desk(store, { bootsel: true })
    expect(await flash()).toMatchObject({ how: "installed", saves })
    expectInstalled(state, saves)
  })

  test("reinstalls with the saves built into the image", async () => {
    const { state, flash, holdsBootsel } = desk(used())
    const vault = memoryVault()
    await flash({ reinstall: true, vault, onProgress: holdsBootsel })
    expect(state.copies).toBe(1)
    expect(vault.kept[0].saves).toEqual(sampleSaves())
    expectInstalled(state, sampleSaves())
  })

  test("whose runtime is silent, asks for BOOTSEL and keeps the saves", async () => {
    const silent = { open: async () => {}, setSignals: async () => {}, close: async () => {} }
    const { state, flash, holdsBootsel } = desk(used(), {
      device: () => (state.copies > 0 ? serialDevice(state.board) : silent),
    })
    await flash({ onProgress: holdsBootsel })
    expectInstalled(state, sampleSaves())
  })

  test("whose port may not be opened, names both cures, and --erase then needs no port", async () => {
    const device = () => ({ open: () => Promise.reject(new FlashError("no-permission", "No.")) })
    const { state, flash } = desk(storeWith(), { bootsel: true, device })
    await expect(flash()).rejects.toThrow(/dialout.*--erase/)
    state.bootsel = true
    await flash({ erase: true })
    expectInstalled(state, new Map())
  })
})

test("flash falls back on an ESP32's bootloader when no runtime answers", async () => {
  const chip = new FakeEsp32("esp32")
  const { flash } = desk(storeWith(), { port: BRIDGE, device: () => chip })
  expect((await flash({ board: "esp32" })).how).toBe("installed")
  expect(chip.flash[0x10000]).toBe(0xe9)
}, 30_000)

const none = async () => []
test.each([
  ["no-board", "charge-only cable", { ports: none }],
  ["drive-not-mounted", "file manager", { ports: none, hasUnmountedDrive: () => true }],
  ["not-in-bootsel", "hold its BOOTSEL button", { port: MICROPYTHON }],
  ["wrong-chip", "probably an ESP32", { port: BRIDGE }],
  ["wrong-chip", "this is a Pico", { bootsel: true }, "esp32"],
  ["wrong-chip", "Pico 2", { drives: async () => [{ ...DRIVE, boardId: "RP2350" }] }],
  ["several-boards", "--port", { ports: async () => [PICO, { ...PICO, path: "/dev/ttyACM1" }] }],
])("flash fails as %s and says %j", async (code, words, setup, board) => {
  const { state, flash } = desk(storeWith(), setup)
  await expect(flash({ board })).rejects.toMatchObject({ code, message: expect.stringContaining(words) })
  expect(state.copies).toBe(0)
})

test("flash touches no other board when the named drive is not there", async () => {
  const { state, flash } = desk(used())
  await expect(flash({ named: { drive: "/media/other" } })).rejects.toThrow("/media/other is not the drive")
  expect(state.board.programSize()).toBe(old.program.length)
})

test("flash does not give the named board's saves to another that is in BOOTSEL mode", async () => {
  const { state, flash } = desk(used(), { drives: async () => [DRIVE] })
  const reinstall = flash({ named: { port: PICO.path }, reinstall: true })
  await expect(reinstall).rejects.toMatchObject({ code: "not-in-bootsel" })
  expect(state.copies).toBe(0)
})

test("a BOOTSEL drive is known by its info file, and takes the whole image", async () => {
  const path = scratchFolder()
  expect(await driveAt(path)).toBeUndefined()
  writeFileSync(
    join(path, "INFO_UF2.TXT"),
    "UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n",
  )
  const drive = await driveAt(path)
  expect(drive.boardId).toBe("RPI-RP2")
  await copyToDrive(drive, pattern(150_000))
  expect(Buffer.compare(readFileSync(join(path, "sideshow.uf2")), pattern(150_000))).toBe(0)
  await expect(copyToDrive({ path: join(path, "gone") }, pattern(512))).rejects.toMatchObject({
    code: "unplugged",
  })
})

test("a serial port that is not there is named", async () => {
  const path = join(scratchFolder(), "ttyACM0")
  await expect(new SystemSerial({ path }).open({ baudRate: 9600 })).rejects.toThrow(`${path} is not there`)
})
