import { viewOf } from "../link/jacdac"
import { type DebugInfo, locate } from "./debug-info"

/** Code must end within the image's first 64 kB, because the runtime's program counter has 16 bits. */
export const CODE_LIMIT = 64 * 1024
/** The program shares the Pico's 128 kB flash store with the saves. */
export const IMAGE_LIMIT = 110_464

export interface Sizes {
  /** Where the code ends in the image. */
  code: number
  image: number
  byFolder: Record<string, number>
}

const CODE_SECTION_AT = 40

function folderOf(path: string | undefined): string {
  if (path === undefined) return "start-up and tables"
  if (path.includes("node_modules")) return "stock libraries"
  return path.replace(/^\.\//, "").split("/").slice(0, -1).slice(0, 3).join("/")
}

export function measureSizes(program: Uint8Array, debugInfo: DebugInfo): Sizes {
  const header = viewOf(program)
  const code = header.getUint32(CODE_SECTION_AT, true) + header.getUint32(CODE_SECTION_AT + 4, true)
  const byFolder: Record<string, number> = { [folderOf(undefined)]: code }
  for (const { location, size, name } of debugInfo.functions) {
    if (!location || name === "main") continue
    const folder = folderOf(locate(debugInfo, location[0])?.path)
    byFolder[folder] = (byFolder[folder] ?? 0) + size
    byFolder[folderOf(undefined)] -= size
  }
  return { code, image: program.length, byFolder }
}

const kilobytes = (size: number): string => `${(size / 1024).toFixed(1)} kB`

export function describeSizes({ code, image, byFolder }: Sizes): string {
  const row = (name: string, size: number): string => `  ${name.padEnd(24)}${kilobytes(size).padStart(9)}`
  return [
    ...Object.keys(byFolder)
      .sort()
      .map((folder) => row(folder, byFolder[folder])),
    `${row("Code", code)} of ${kilobytes(CODE_LIMIT)}`,
    `${row("With art, text and tunes", image)} of ${kilobytes(IMAGE_LIMIT)}`,
  ].join("\n")
}
