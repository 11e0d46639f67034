/** The parts of the compiler's debug file that Sideshow reads. */
export interface DebugInfo {
  functions: {
    name: string
    startpc: number
    size: number
    /** A position in all the sources laid end to end, and a length. */
    location?: [number, number]
  }[]
  sources: { path: string; length: number; text: string }[]
  /** Triples of position, length and program counter; the first and last are relative to the triple before. */
  srcmap: number[]
}

export function locate({ sources }: DebugInfo, position: number): { path: string; line: number } | undefined {
  for (const { path, length, text } of sources) {
    if (position < length) return { path, line: text.slice(0, position).split("\n").length }
    position -= length
  }
  return undefined
}
