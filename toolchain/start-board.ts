import { createBench, type PartName } from "../simulator/bench"
import type { Core } from "../simulator/core"
import { withPlayer, type Board } from "../simulator/player"
import { createVirtualCore, type VirtualCoreOptions } from "../simulator/vm"
import { buildFirmware, type BuildOptions, type Firmware } from "./firmware"
import { vmAssets } from "./vm-assets"

export type CoreKind = "virtual" | "pico"

export interface StartOptions
  extends BuildOptions, Pick<VirtualCoreOptions, "flashStore" | "uptimeMillis" | "profiler"> {
  core?: CoreKind
  seed?: number
  missing?: PartName[]
  /** For the emulated Pico, when `entry` is a program that sleeps. See `PicoOptions`. */
  wakeEveryMillisecond?: boolean
}

export type Start = (options?: StartOptions) => Promise<Board>

async function emulatedPico({ program, wiring }: Firmware, options: StartOptions): Promise<Core> {
  const [{ findPicoFiles }, { createPicoCore }, { buildImage }, { parseRuntime }] = await Promise.all([
    import("../simulator/pico/files"),
    import("../simulator/pico/pico-core"),
    import("../flash/image"),
    import("../flash/runtime-file"),
  ])
  if (wiring.runtime !== "pico") throw new Error(`The emulated Pico cannot run the "${wiring.name}" build.`)
  const files = findPicoFiles()
  if (typeof files === "string") throw new Error(files)
  const image = buildImage(parseRuntime("pico", files.runtime), program)
  return createPicoCore({ ...options, image, bootRom: files.bootRom, wiring })
}

/** Builds the firmware and powers it on, with the clock at zero. */
export async function startBoard(options: StartOptions = {}): Promise<Board> {
  const { board, entry, extraGames, withoutGames, seed = 1, missing = [] } = options
  const firmware = await buildFirmware({ board, entry, extraGames, withoutGames })
  const { program, wiring } = firmware
  const core =
    options.core === "pico"
      ? await emulatedPico(firmware, options)
      : createVirtualCore({ ...options, assets: vmAssets(), program, wiring, seed })
  const hasLcd = wiring.lcd !== undefined && !missing.includes("lcd")
  return withPlayer(createBench(core, wiring, seed, missing), hasLcd)
}
