import { beforeAll, expect, it } from "vitest"
import { makeBackup, sameSaves } from "../../flash/backup"
import { updateOverUsb } from "../../flash/update"
import { SAVE_KEYS } from "../../shared/host/save-records"
import { buildFirmware } from "../../toolchain/firmware"
import { memoryVault } from "../flash/samples"
import { TIMEOUT, pick } from "../soak/length"
import { cutsDuring, wearUntilCompacted, withRuntime } from "./cuts"
import { describeOnPico, files, imageOf, playedSaves, powerOn } from "./files"

/** A short run tries the first and last cuts of an update, and one in a hundred of the like ones between. */
const isTried = (index, count) => pick(index < 64 || index >= count - 8 || index % 100 === 0, true)

const holds = (store, { program }) => Buffer.from(store).includes(program)

describeOnPico("a power cut at every flash write", () => {
  let older, arcade
  beforeAll(async () => {
    older = await buildFirmware({ withoutGames: ["brain"] })
    arcade = await buildFirmware()
  })

  /** Powers on again, and asks the runtime what it has. */
  const outcomeOf = (store, allowedSaves) =>
    withRuntime(powerOn(files.runtime, store), async (board) => {
      const saves = new Map()
      for (const key of SAVE_KEYS) {
        const value = await board.readSetting(key)
        if (value) saves.set(key, value)
      }
      const hasProgram = await board.hasProgram()
      if (hasProgram && !holds(store, older) && !holds(store, arcade)) return "damaged program"
      if (!hasProgram && saves.size === 0) return "formatted"
      if (!allowedSaves.some((allowed) => sameSaves(allowed, saves))) return "damaged saves"
      return hasProgram ? "nothing lost" : "program lost"
    })

  /** The repair must outlast the next power-on, at which the runtime looks at both halves of its store again. */
  async function expectRepair(store, vault, allowedSaves) {
    const victim = powerOn(files.runtime, store)
    victim.run(1500)
    await updateOverUsb(victim.core.usb, arcade, { ...victim.usbOptions, vault })
    victim.untilMenu()
    const replugged = powerOn(files.runtime, victim.core.flashStore())
    replugged.untilMenu()
    expect(allowedSaves.some((allowed) => sameSaves(allowed, replugged.saves()))).toBe(true)
  }

  /** Counts the outcomes, and has the flasher bring everything back from the first loss of each kind. */
  async function survey(name, pico, work) {
    const vault = memoryVault()
    const allowedSaves = [pico.saves()]
    await vault.keep(makeBackup(await withRuntime(pico, async ({ id }) => id), pico.saves()))
    const cuts = await cutsDuring(pico, work)
    allowedSaves.push(pico.saves())

    const counts = {}
    let windowMicros = 0
    for (const [index, { store, micros }] of cuts.entries()) {
      if (!isTried(index, cuts.length)) continue
      const outcome = await outcomeOf(store, allowedSaves)
      counts[outcome] = (counts[outcome] ?? 0) + 1
      if (outcome === "formatted") windowMicros += micros
      if (counts[outcome] === 1 && outcome !== "nothing lost") await expectRepair(store, vault, allowedSaves)
    }
    console.log(
      `${name}: ${cuts.length >> 1} writes, formatted during ${Math.round(windowMicros)} µs`,
      counts,
    )
    return { outcomes: Object.keys(counts).sort(), windowMicros }
  }

  function atMenu(firmware) {
    const pico = powerOn(imageOf(firmware, playedSaves()))
    pico.untilMenu()
    return pico
  }

  const [, WORN_KEY] = SAVE_KEYS
  const wornValues = [...playedSaves().values()].slice(2)

  // The store has two halves, and each compaction moves to the other one and leaves the last as it was.
  it.each([0, 1, 2])(
    "of a save, after %i compactions, costs nothing or the store, which the flasher brings back",
    { timeout: TIMEOUT },
    async (compactions) => {
      const pico = atMenu(arcade)
      for (let count = 0; count < compactions; count++) await wearUntilCompacted(pico, WORN_KEY, wornValues)
      const { outcomes, windowMicros } = await survey(`A setting, ${compactions} compactions`, pico, () => {
        pico.tap("press")
        pico.run(1000)
      })
      expect(outcomes).toEqual(["formatted", "nothing lost"])
      expect(windowMicros).toBeLessThan(2000)
    },
  )

  it("of a save that compacts the store is little worse", { timeout: TIMEOUT }, async () => {
    const pico = powerOn(files.runtime, await wearUntilCompacted(atMenu(arcade), WORN_KEY, wornValues))
    const { outcomes, windowMicros } = await survey("A game's record, compacting", pico, async () => {
      await withRuntime(pico, (board) => board.writeSetting(WORN_KEY, playedSaves().get(WORN_KEY)))
      pico.run(200)
    })
    expect(outcomes).toEqual(["formatted", "nothing lost"])
    expect(windowMicros).toBeLessThan(2500)
  })

  it("of an update never leaves a damaged program or damaged saves", { timeout: TIMEOUT }, async () => {
    const pico = atMenu(older)
    const update = () => updateOverUsb(pico.core.usb, arcade, pico.usbOptions)
    const { outcomes, windowMicros } = await survey("An update", pico, update)
    expect(outcomes).toEqual(["formatted", "nothing lost", "program lost"])
    expect(windowMicros).toBeLessThan(500)
  })
})
