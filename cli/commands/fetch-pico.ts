import { Command } from "commander"

export const command: Command = new Command("fetch-pico")
  .description("download the runtime and the boot ROM that the emulated Pico needs")
  .action(async () => {
    const { fetchPicoFiles, picoFolder } = await import("../../simulator/pico/files")
    console.log("Getting the DeviceScript runtime and the RP2040 boot ROM…")
    await fetchPicoFiles(picoFolder())
    console.log(`Both are in ${picoFolder()}. Tests and benchmarks now run on the emulated Pico as well.`)
  })
