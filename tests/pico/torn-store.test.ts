// The store's code is the same on the virtual board, so this much of the power cuts needs no emulated Pico.
import { expect, it } from "vitest"
import { makeBackup } from "../../flash/backup"
import { RUNTIMES } from "../../flash/runtimes"
import { slotSize } from "../../flash/store"
import { restoreOverUsb, updateOverUsb } from "../../flash/update"
import { memoryVault, sampleSaves } from "../flash/samples"
import { old, powerOn, storeWith } from "../flash/virtual"

const SLOT = slotSize(RUNTIMES.pico.storeSize)
const GENERATION_AT = 8

it.each([1, 2])("a store torn after %i compactions is mended for good by one update", async (compactions) => {
  const [worn, vault] = [powerOn(storeWith(old.program, sampleSaves())), memoryVault()]
  const liveSlot = (compactions % 2) * SLOT
  let seed = 1
  while (worn.core.flashStore()[liveSlot + GENERATION_AT] !== 1 + compactions) {
    await restoreOverUsb(worn.core.usb, makeBackup("0".repeat(16), sampleSaves(++seed)), worn)
  }
  await updateOverUsb(worn.core.usb, old, { sleep: worn.sleep, vault })

  // A value that no entry points to yet, as a cut between a save's two writes leaves.
  const store = worn.core.flashStore()
  store[liveSlot + SLOT / 2] = 0
  const torn = powerOn(store)
  expect(torn.starts()).toBe(false)
  await updateOverUsb(torn.core.usb, old, { sleep: torn.sleep, vault })

  const replugged = powerOn(torn.core.flashStore())
  expect(replugged.starts()).toBe(true)
  expect(replugged.saves()).toEqual(sampleSaves(seed))
})
