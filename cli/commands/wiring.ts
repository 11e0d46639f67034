import { writeFile } from "node:fs/promises"
import { Command } from "commander"

async function showWiring(board: string, { picture }: { picture?: string }): Promise<void> {
  const { pinTable } = await import("../../wiring/guide/pin-table")
  const { wiringPicture } = await import("../../wiring/guide/wiring-picture")
  const { loadWiring } = await import("../../wiring/load")

  const wiring = loadWiring(board)
  console.log(`${wiring.name}: ${wiring.description}\n\n${pinTable(wiring)}`)
  if (picture) await writeFile(picture, wiringPicture(wiring))
}

export const command: Command = new Command("wiring")
  .description("check a wiring and list its pins")
  .argument("[wiring]", "a ready-made wiring's name, or a wiring file", "pico")
  .option("--picture <file>", "also draw it, as SVG")
  .action(showWiring)
