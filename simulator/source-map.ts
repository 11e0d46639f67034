/** The parts of the compiler's debug information that tie bytecode to source. */
export interface DebugInfo {
  functions: { name: string; startpc: number; size: number }[]
  /** Triples: the change of source position, a length, and the change of bytecode address. */
  srcmap: number[]
  sources: { path: string; length: number; text?: string }[]
}

export interface SourceLine {
  path: string
  line: number
  text: string
}

/** Returns a function that finds the source line of a bytecode address. */
export function sourceMap({ srcmap, sources }: DebugInfo): (address: number) => SourceLine {
  const entries: { address: number; position: number }[] = []
  for (let at = 0, address = 0, position = 0; at < srcmap.length; at += 3) {
    entries.push({ position: (position += srcmap[at]), address: (address += srcmap[at + 2]) })
  }

  return (address) => {
    // Positions count through all the sources, laid end to end.
    let { position } = entries.findLast((entry) => entry.address <= address) ?? entries[0]
    let file = 0
    while (file < sources.length - 1 && position >= sources[file].length) position -= sources[file++].length
    const { path, text = "" } = sources[file]
    const line = text.slice(0, position).split("\n").length
    return { path, line, text: text.split("\n", line)[line - 1].trim() }
  }
}
