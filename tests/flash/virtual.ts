import { viewOf } from "../../link/jacdac"
import { RUNTIMES } from "../../flash/runtimes"
import { buildStore, indexSize, readStore } from "../../flash/store"
import { createVirtualCore } from "../../simulator/vm"
import { buildFirmware } from "../../toolchain/firmware"
import { vmAssets } from "../../toolchain/vm-assets"
import { loadWiring } from "../../wiring/load"

const { storeSize } = RUNTIMES.pico

export const old = await buildFirmware({ board: "pico", entry: "tests/flash/programs/stubborn.ts" })
/** Bytes after a program's last section are ignored, so this is another program that runs the same. */
export const next = { ...old, program: Uint8Array.of(...old.program, ...new Uint8Array(3200).fill(0xfe)) }

export function storeWith(program, saves) {
  const store = new Uint8Array(storeSize).fill(0xff)
  if (program) store.set(buildStore(storeSize, program, saves))
  return store
}

/** A virtual board, and what a test wants to know of it. */
export function powerOn(flashStore, board = "pico") {
  const core = createVirtualCore({ assets: vmAssets(), wiring: loadWiring(board), seed: 1, flashStore })
  const logs = []
  core.onLog((line) => logs.push(line))
  const sleep = (ms) => core.runUntil(core.now() + ms * 1000)
  return {
    core,
    sleep,
    saves: () => readStore(storeSize, core.flashStore()),
    programSize: () => viewOf(core.flashStore()).getUint32(indexSize(storeSize) + 4, true),
    /** Whether a program starts within the next two seconds. */
    starts() {
      logs.length = 0
      sleep(2000)
      return logs.includes("started")
    },
  }
}
