import { createBench, type PartName } from "../simulator/bench"
import { withPlayer, type Board } from "../simulator/player"
import { createVirtualCore } from "../simulator/vm"
import { buildFirmware } from "./firmware"
import { vmAssets } from "./vm-assets"

export type CoreKind = "virtual" | "pico"

export interface StartOptions {
  /** A ready-made wiring's name, or a wiring file. */
  board?: string
  /** A program to build in place of the arcade. */
  entry?: string
  core?: CoreKind
  seed?: number
  flashStore?: Uint8Array
  missing?: PartName[]
}

export type Start = (options?: StartOptions) => Promise<Board>

/** Builds the firmware and powers it on, with the clock at zero. */
export async function startBoard(options: StartOptions = {}): Promise<Board> {
  const { board = "pico", entry, seed = 1, flashStore, missing = [] } = options
  const { program, wiring } = await buildFirmware({ board, entry })
  const core = createVirtualCore({ assets: vmAssets(), program, wiring, seed, flashStore })
  return withPlayer(
    createBench(core, wiring, seed, missing),
    wiring.lcd !== undefined && !missing.includes("lcd"),
  )
}
