import { Command } from "commander"

export const command = new Command("build")
  .description("compile the firmware and print its size")
  .option("--board <name>", "a wiring's name, or the path of a wiring file", "pico")
  .option("--all", "build every wiring in devices/boards")
  .action(async ({ board, all }: { board: string; all?: boolean }) => {
    const { buildFirmware } = await import("../../toolchain/firmware")
    const { describeSizes } = await import("../../toolchain/sizes")
    const { boardNames } = await import("../../wiring/load")
    const { wiring, sizes } = await buildFirmware({ board })
    console.log(`${wiring.name}\n${describeSizes(sizes)}`)
    if (all) await Promise.all(boardNames().map((name) => buildFirmware({ board: name })))
  })
