import { buildFirmware } from "../../toolchain/firmware"

// Otherwise every worker would start by compiling the same program.
export async function setup() {
  await buildFirmware()
}
