import { createHash } from "node:crypto"
import { existsSync } from "node:fs"
import { readFile } from "node:fs/promises"
import { join } from "node:path"
import { writeWhole } from "../flash/node/home"
import { boardNames, loadWiring } from "../wiring/load"
import type { Wiring } from "../wiring/wiring"
import { compile } from "./compile"
import type { DebugInfo } from "./debug-info"
import { FIRMWARE_FOLDER, ROOT } from "./paths"
import { CODE_LIMIT, IMAGE_LIMIT, type Sizes, describeSizes, measureSizes } from "./sizes"
import { type SourceOptions, collectSources, entryPath } from "./sources"

export interface BuildOptions extends SourceOptions {
  /** The name of a wiring in devices/boards, or the path of a wiring file. */
  board?: string
}

export interface Firmware {
  program: Uint8Array
  wiring: Wiring
  debugInfo: DebugInfo
  sizes: Sizes
}

type Manifest = Omit<Firmware, "program"> & { sourceHash: string }

const digest = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex")

/** Builds the firmware, or reads the last build if no source has changed since. */
export async function buildFirmware({ board = "pico", ...options }: BuildOptions = {}): Promise<Firmware> {
  const wiring = loadWiring(board)
  const sources = collectSources(wiring, options)
  const sourceHash = digest([wiring, ...sources])
  const isStock = boardNames().includes(board) && Object.values(options).every((option) => !option)
  const stem = isStock ? join(FIRMWARE_FOLDER, board) : join(ROOT, ".devicescript", digest([board, options]))

  if (existsSync(`${stem}.json`) && existsSync(`${stem}.devs`)) {
    const last = JSON.parse(await readFile(`${stem}.json`, "utf8")) as Manifest
    if (last.sourceHash === sourceHash)
      return { ...last, program: new Uint8Array(await readFile(`${stem}.devs`)) }
  }

  const { program, debugInfo } = await compile(sources, entryPath(options))
  const sizes = measureSizes(program, debugInfo)
  if (sizes.code > CODE_LIMIT || sizes.image > IMAGE_LIMIT) {
    throw new Error(`The firmware is too big for the board; leave a game out:\n${describeSizes(sizes)}`)
  }
  const manifest: Manifest = { sourceHash, wiring, sizes, debugInfo }
  try {
    await writeWhole(`${stem}.devs`, program)
    await writeWhole(`${stem}.json`, JSON.stringify(manifest))
  } catch (error) {
    // A package that was installed for all users cannot keep its builds.
    if (!["EACCES", "EPERM", "EROFS"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error
  }
  return { ...manifest, program: new Uint8Array(program) }
}
