// That a UF2 can change the program behind the store's back rests on how the real runtime finds it.
import { expect, test } from "vitest"
import { buildSaveKeepingUf2 } from "../../flash/image"
import { parseRuntime } from "../../flash/runtime-file"
import { updateOverUsb } from "../../flash/update"
import { findPicoFiles } from "../../simulator/pico/files"
import { createPicoCore } from "../../simulator/pico/pico-core"
import { sampleSaves, storeAfterUf2 } from "./samples"
import { next, old, storeWith } from "./virtual"

test.for([
  ["starts the new program and keeps its saves", storeWith(old.program, sampleSaves()), false, sampleSaves()],
  ["that was blank takes the program over USB", storeWith(), true, new Map()],
])(
  "after the UF2 that spares the saves, an emulated Pico %s",
  async ([, before, written, saves], { skip }) => {
    const files = findPicoFiles()
    if (typeof files === "string") return skip(files)
    const image = buildSaveKeepingUf2(parseRuntime("pico", files.runtime), next.program)
    const core = createPicoCore({ image, bootRom: files.bootRom, flashStore: storeAfterUf2(image, before) })
    const logs = []
    core.onLog((line) => logs.push(line))
    const sleep = (ms) => core.runUntil(core.now() + ms * 1000)

    expect(await updateOverUsb(core.usb, next, { sleep })).toMatchObject({ written, saves })
    sleep(1500)
    expect(logs).toContain("started")
  },
)
