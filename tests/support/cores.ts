import { describe, it } from "vitest"
import { findPicoFiles } from "../../simulator/pico/files"
import { startBoard, type Start } from "../../toolchain/start-board"

/** Runs one suite on each core. Without the emulated Pico's files, its half is skipped and says why. */
export function describeOnCores(name: string, suite: (start: Start) => void): void {
  describe(`${name}, on the virtual board`, () => suite(startBoard))
  describe(`${name}, on the emulated Pico`, () => {
    const files = findPicoFiles()
    if (typeof files === "string") it.skip(files)
    else suite((options) => startBoard({ ...options, core: "pico" }))
  })
}
