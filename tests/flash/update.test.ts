import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { makeBackup } from "../../flash/backup"
import { encodeText } from "../../flash/bytes"
import { backUpOverUsb, restoreOverUsb, updateOverUsb } from "../../flash/update"
import { seededRandom } from "../../simulator/random"
import { loadWiring } from "../../wiring/load"
import { memoryVault, sampleSaves } from "./samples"
import { next, old, powerOn, storeWith } from "./virtual"

function running(saves = sampleSaves()) {
  const board = powerOn(storeWith(old.program, saves))
  expect(board.starts()).toBe(true)
  return board
}

/** A cable that carries a write, or a delivery, only if `works` says so. */
const cable = ({ core }, works) => ({
  write: (bytes) => works() && core.usb.write(bytes),
  onData: (listener) => core.usb.onData((bytes) => works() && listener(bytes)),
})

const update = (board, options = {}, firmware = next) =>
  updateOverUsb(options.port ?? board.core.usb, firmware, { sleep: board.sleep, ...options })

describe("an update over USB", () => {
  test("replaces the program, backs up the saves and keeps them", async () => {
    const board = running()
    const vault = memoryVault()
    const states = new Set()
    const outcome = await update(board, { vault, onProgress: ({ state }) => states.add(state) })

    expect(outcome).toEqual({ written: true, source: "board", saves: sampleSaves() })
    expect([...states]).toEqual(["connecting", "backing-up", "erasing", "writing", "verifying", "starting"])
    expect(vault.kept.map(({ saves }) => saves)).toEqual([sampleSaves()])
    const afterPowerCycle = powerOn(board.core.flashStore())
    expect(afterPowerCycle.starts()).toBe(true)
    expect(afterPowerCycle.programSize()).toBe(next.program.length)
    expect(afterPowerCycle.saves()).toEqual(sampleSaves())
  })

  test("of the same program writes nothing, and starts it again", async () => {
    const board = running()
    const before = board.core.flashStore()
    expect((await update(board, {}, old)).written).toBe(false)
    expect(board.starts()).toBe(true)
    expect(Buffer.compare(board.core.flashStore(), before)).toBe(0)
  })

  test.each(["crashes", "spins"])("is not blocked by a program that %s", async (fault) => {
    const board = running(new Map([["fault", encodeText(`"${fault}"`)]]))
    await update(board)
    expect(board.programSize()).toBe(next.program.length)
  })

  test("catches a board at power-on, before a program that would starve the runtime", async () => {
    const board = powerOn(storeWith(old.program, new Map([["fault", encodeText('"starves"')]])))
    await update(board)
    expect(board.programSize()).toBe(next.program.length)
  })

  test("gets through a cable that loses a tenth of everything", async () => {
    const property = fc.asyncProperty(fc.nat(), async (seed) => {
      const board = running()
      const random = seededRandom(seed)
      const outcome = await update(board, { port: cable(board, () => random() > 0.1) })
      expect(outcome).toMatchObject({ written: true, saves: sampleSaves() })
      expect(powerOn(board.core.flashStore()).starts()).toBe(true)
    })
    await fc.assert(property, { seed: 1, numRuns: 5 })
  })

  test("that is unplugged half-way says so, and the next one finishes it", async () => {
    let board = running()
    let plugged = true
    const onProgress = ({ done, total }) => (plugged &&= !(done > total / 2))
    await expect(update(board, { port: cable(board, () => plugged), onProgress })).rejects.toMatchObject({
      code: "unplugged",
    })
    board = powerOn(board.core.flashStore())
    expect(board.starts()).toBe(false)
    expect(await update(board)).toMatchObject({ written: true, saves: sampleSaves() })
    expect(board.starts()).toBe(true)
  })

  test("gives a board whose store was formatted its last backup", async () => {
    const vault = memoryVault()
    await update(running(), { vault })
    const board = powerOn(storeWith())
    expect((await update(board, { vault })).source).toBe("vault")
    expect(board.saves()).toEqual(sampleSaves())
    expect(vault.kept).toHaveLength(1)
  })

  test("does not undo an erase", async () => {
    const board = running()
    const vault = memoryVault()
    await update(board, { vault, saves: new Map() })
    await update(board, { vault }, old)
    expect(board.saves().size).toBe(0)
    expect(vault.kept.map(({ saves }) => saves)).toEqual([sampleSaves()])
  })

  const newer = Uint8Array.from(old.program)
  newer[10]++
  test.each([
    ["wrong-chip", { ...next, wiring: loadWiring("esp32") }],
    ["wrong-runtime", { ...next, program: newer }],
  ])("is refused as %s, and the old program runs on", async (code, firmware) => {
    const board = running()
    const before = board.core.flashStore()
    await expect(update(board, {}, firmware)).rejects.toMatchObject({ code })
    expect(board.starts()).toBe(true)
    expect(Buffer.compare(board.core.flashStore(), before)).toBe(0)
  })

  test("gives up on a port where nothing answers", async () => {
    const board = running()
    await expect(update(board, { port: cable(board, () => false) })).rejects.toMatchObject({
      code: "no-answer",
    })
  })
})

describe("over USB", () => {
  test("a backup does not restart the program", async () => {
    const board = running()
    expect((await backUpOverUsb(board.core.usb, board)).saves).toEqual(sampleSaves())
    expect(board.starts()).toBe(false)
  })

  test("a restore leaves exactly the backup's records, and keeps the old ones in the vault", async () => {
    const board = running()
    const vault = memoryVault()
    const saves = new Map([...sampleSaves(2)].slice(1))
    await restoreOverUsb(board.core.usb, makeBackup("0".repeat(16), saves), { sleep: board.sleep, vault })
    expect(board.saves()).toEqual(saves)
    expect(vault.kept[0].saves).toEqual(sampleSaves())
    expect(board.starts()).toBe(true)
  })

  test("the store is still read right after the runtime has compacted it into its other slot", async () => {
    const board = running()
    let seed = 1
    while (board.core.flashStore()[0x2000] === 0xff) {
      await restoreOverUsb(board.core.usb, makeBackup("0".repeat(16), sampleSaves(++seed)), {
        sleep: board.sleep,
      })
    }
    expect(board.saves()).toEqual(sampleSaves(seed))
  })
})
