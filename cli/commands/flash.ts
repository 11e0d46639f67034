import { extname } from "node:path"
import { Command, Option } from "commander"
import type { Installed } from "../../flash/node/install"
import type { Runtime } from "../../flash/runtime-file"
import type { Saves } from "../../flash/store"
import type { Firmware } from "../../flash/update"
import { searchFor, withBoardOptions, type BoardOptions } from "../board-options"

interface Options extends BoardOptions {
  board: string
  out?: string
  runtime?: string
  saves?: string
  reinstall?: boolean
  erase?: boolean
}

async function writeImage(
  out: string,
  runtime: Runtime,
  { program }: Firmware,
  saves?: Saves,
): Promise<void> {
  const { buildImage } = await import("../../flash/image")
  const { writeWhole } = await import("../../flash/node/home")
  const { RUNTIMES } = await import("../../flash/runtimes")
  const { format, imageAddress } = RUNTIMES[runtime.name]
  const image = buildImage(runtime, program, saves)
  await writeWhole(out, image)

  const use =
    format === "uf2"
      ? `Copy it to the Pico's RPI-RP2 drive${extname(out).toLowerCase() === ".uf2" ? "" : ", named *.uf2"}`
      : `Write it to the chip at 0x${imageAddress.toString(16)}`
  console.log(`Wrote ${out} (${Math.round(image.length / 1024)} kB). ${use}.`)
  console.log(
    `It replaces a board's saves${saves ? " with the backup's" : ""}; flashing without --out keeps them.`,
  )
}

function summary({ how, source, saves }: Installed, backups: string): string {
  const program = {
    installed: "Sideshow is installed. If it does not start by itself, replug the board.",
    updated: "Sideshow is updated.",
    unchanged: "The board already had this Sideshow.",
  }[how]
  if (saves.size === 0) return program
  const records = {
    board: `Its saves are kept, and backed up in ${backups}.`,
    given: "It has the saves of the backup.",
    vault: `It had lost its saves, and has them back from ${backups}.`,
  }[source]
  return `${program} ${records}`
}

async function flash(options: Options): Promise<void> {
  const { FolderVault, readBackupFile } = await import("../../flash/node/backup-files")
  const { progressLine } = await import("../../flash/node/progress-line")
  const { obtainRuntime } = await import("../../flash/node/runtime-source")
  const { buildFirmware } = await import("../../toolchain/firmware")
  const { loadWiring } = await import("../../wiring/load")

  // Every file that the user named is checked before the slow work starts.
  const wiring = loadWiring(options.board)
  const saves = options.saves ? (await readBackupFile(options.saves)).saves : undefined
  let obtained: Promise<Runtime> | undefined
  const runtime = (): Promise<Runtime> =>
    (obtained ??= obtainRuntime(wiring.runtime, { file: options.runtime, onProgress: progressLine() }))
  if (options.runtime || options.out) await runtime()

  console.log(`Building for ${wiring.name}: ${wiring.description}…`)
  const firmware = await buildFirmware({ board: options.board })
  if (options.out) return writeImage(options.out, await runtime(), firmware, saves)

  const { install } = await import("../../flash/node/install")
  const vault = new FolderVault()
  const { reinstall, erase } = options
  const installed = await install({
    ...(await searchFor(options)),
    firmware,
    runtime,
    saves,
    vault,
    reinstall,
    erase,
  })
  console.log(summary(installed, vault.folder))
}

export const command: Command = withBoardOptions(
  new Command("flash")
    .description("put Sideshow on a board, or update it and keep its saves")
    .option(
      "--board <wiring>",
      "pico, pico-w, pico-infrared, esp32, esp32-handheld, esp32-s3, esp32-s3-infrared, or a wiring file",
      "pico",
    )
    .addOption(
      new Option("--out <file>", "write the image to a file instead").conflicts([
        "port",
        "drive",
        "reinstall",
        "erase",
      ]),
    )
    .option("--runtime <file>", "use this DeviceScript runtime instead of downloading it")
    .option("--saves <file>", "give the board the saves of this backup")
    .option("--reinstall", "write the runtime too, even if the board has one")
    .option("--erase", "clear the saves (they are backed up first where they can be read)")
    .option("--drive <path>", "a Pico's BOOTSEL drive, if it is not found by itself"),
).action(flash)
