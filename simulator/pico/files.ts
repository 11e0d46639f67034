import { existsSync, readFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"

/** The two files that the emulated Pico needs and this project does not carry. */
export interface PicoFiles {
  /** The stock runtime as a UF2, with no program. */
  runtime: Uint8Array
  bootRom: Uint8Array
}

const RUNTIME_FILE = "devicescript-rp2040-pico.uf2"
const BOOT_ROM_FILE = "bootrom.bin"

export function picoFolder(): string {
  return process.env.SIDESHOW_PICO_FILES || join(homedir(), ".cache", "sideshow")
}

/** The files, or a sentence that says what is missing and how to get it. */
export function findPicoFiles(folder = picoFolder()): PicoFiles | string {
  const missing = [RUNTIME_FILE, BOOT_ROM_FILE].filter((name) => !existsSync(join(folder, name)))
  if (missing.length > 0) return `${folder} lacks ${missing.join(" and ")}: run "npx sideshow fetch-pico"`
  return {
    runtime: readFileSync(join(folder, RUNTIME_FILE)),
    bootRom: readFileSync(join(folder, BOOT_ROM_FILE)),
  }
}
