import { sourceMap, type DebugInfo } from "../../simulator/source-map"

const STACK_FRAME = /\bat (\S*)_F(\d+) \(pc:(\d+)\)/

/** Returns a function that adds the source line to a line of a stack trace, and leaves other lines alone. */
export function crashMapper(debugInfo: DebugInfo): (line: string) => string {
  const locate = sourceMap(debugInfo)
  return (line) => {
    const [frame, name, index, pc] = STACK_FRAME.exec(line) ?? []
    const code = debugInfo.functions[Number(index)]
    // A board that runs another build numbers its functions differently, and a wrong line is worse than none.
    if (!frame || code?.name !== name || Number(pc) > code.size) return line
    const source = locate(code.startpc + Number(pc) - 1)
    return line.replace(frame, () => `at ${name} (${source.path}:${source.line})  ${source.text}`)
  }
}
