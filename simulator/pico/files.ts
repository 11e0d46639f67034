import { createHash } from "node:crypto"
import { existsSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { messageOf } from "../../flash/errors"
import { writeWhole } from "../../flash/node/home"
import { cachedRuntimePath, download, obtainRuntime } from "../../flash/node/runtime-source"
import { RUNTIMES } from "../../flash/runtimes"

/** The two files that the emulated Pico needs and this project does not carry. */
export interface PicoFiles {
  /** The stock runtime as a UF2, with no program. */
  runtime: Uint8Array
  bootRom: Uint8Array
}

const RUNTIME_FILE = RUNTIMES.pico.file
const BOOT_ROM_FILE = "bootrom.bin"

/** Revision B1, which rp2040js keeps in its repository as a list of words and leaves out of its package. */
const BOOT_ROM = {
  url: "https://raw.githubusercontent.com/wokwi/rp2040js/f9becba867f6d7afbf99551270cc9a2e841742eb/demo/bootrom.ts",
  sha256: "90b31e108faedfa6bbcfcc33ba05dac61e645108cfbbdc385f8dafc71fde44ae",
}

export function picoFolder(): string {
  return process.env.SIDESHOW_PICO_FILES || dirname(cachedRuntimePath("pico"))
}

/** The files, or a sentence that says what is missing and how to get it. */
export function findPicoFiles(folder = picoFolder()): PicoFiles | string {
  const missing = [RUNTIME_FILE, BOOT_ROM_FILE].filter((name) => !existsSync(join(folder, name)))
  if (missing.length > 0) return `${folder} lacks ${missing.join(" and ")}: run "npx sideshow fetch-pico"`
  const read = (name: string): Uint8Array => readFileSync(join(folder, name))
  return { runtime: read(RUNTIME_FILE), bootRom: read(BOOT_ROM_FILE) }
}

async function fetchBootRom(path: string, { url, sha256 }: typeof BOOT_ROM): Promise<void> {
  const isBootRom = (bytes: Uint8Array): boolean =>
    createHash("sha256").update(bytes).digest("hex") === sha256
  if (existsSync(path) && isBootRom(readFileSync(path))) return
  let bootRom: Uint8Array
  try {
    const listing = new TextDecoder().decode(await download(url, {}))
    bootRom = new Uint8Array(Uint32Array.from(listing.match(/0x[0-9a-f]{8}/g) ?? [], Number).buffer)
    if (!isBootRom(bootRom)) throw new Error("what came is not the boot ROM")
  } catch (error) {
    const reason = messageOf((error as Error).cause ?? error)
    const cure = `Try again, or put the words of ${url} at ${path} as a little-endian binary.`
    throw new Error(`The boot ROM could not be downloaded (${reason}). ${cure}`, { cause: error })
  }
  await writeWhole(path, bootRom)
}

/** Downloads and checks whichever file `folder` lacks. The runtime goes through the flasher's cache. */
export async function fetchPicoFiles(
  folder: string,
  sources: { runtimeUrl?: string; home?: string; bootRom?: typeof BOOT_ROM } = {},
): Promise<void> {
  const { runtimeUrl: url, home, bootRom = BOOT_ROM } = sources
  const path = join(folder, RUNTIME_FILE)
  await obtainRuntime("pico", { file: path }).catch(async () => {
    await obtainRuntime("pico", { url, home })
    await writeWhole(path, readFileSync(cachedRuntimePath("pico", home)))
  })
  await fetchBootRom(join(folder, BOOT_ROM_FILE), bootRom)
}
