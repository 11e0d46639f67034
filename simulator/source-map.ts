import { locate, type DebugInfo } from "../toolchain/debug-info"

export type { DebugInfo }

export interface SourceLine {
  path: string
  line: number
  text: string
}

/** Returns a function that finds the source line of a bytecode address. */
export function sourceMap(debugInfo: DebugInfo): (address: number) => SourceLine {
  const { srcmap, sources } = debugInfo
  const entries: { address: number; position: number }[] = []
  for (let at = 0, address = 0, position = 0; at < srcmap.length; at += 3) {
    entries.push({ position: (position += srcmap[at]), address: (address += srcmap[at + 2]) })
  }

  return (address) => {
    const { position } = entries.findLast((entry) => entry.address <= address) ?? entries[0]
    const { path, line } = locate(debugInfo, position) ?? { path: "", line: 1 }
    const text = sources.find((source) => source.path === path)?.text ?? ""
    return { path, line, text: text.split("\n", line)[line - 1].trim() }
  }
}
