import { findPicoFiles } from "../../simulator/pico/files"
import { buildFirmware } from "../../toolchain/firmware"

// Otherwise every worker would start by compiling the same program.
export async function setup() {
  await buildFirmware()
}

// The default reporter counts skipped tests but does not name them.
export function teardown() {
  const files = findPicoFiles()
  if (typeof files === "string") console.warn(`The emulated Pico's tests are skipped, because ${files}.`)
}
