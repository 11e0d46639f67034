import { sourceMap, type DebugInfo, type SourceLine } from "../source-map"
import type { Clock } from "./clock"
import { ACTIVATION, CONTEXT } from "./layout"
import type { Runtime } from "./runtime"

export interface FunctionCost {
  name: string
  path: string
  line: number
  /** Its own opcodes and the natives that they call. */
  selfMicros: number
  /** With the script functions that it calls. */
  totalMicros: number
  calls: number
}

export interface Profile {
  /** All the time spent in fibers, collection included. */
  programMicros: number
  collectionMicros: number
  /** The dearest first. */
  functions: FunctionCost[]
  lines: (SourceLine & { micros: number })[]
}

const CODE_SIZE = 64 * 1024

/** Gives each opcode the time until the next one. Measuring costs the board's clock nothing. */
export class Profiler {
  private readonly microsAt = new Float64Array(CODE_SIZE)
  private readonly functionAt = new Uint16Array(CODE_SIZE)
  private readonly visits = new Uint32Array(CODE_SIZE)
  private readonly totals: Float64Array
  private collectionMicros = 0
  /** The opcode that is running, and the functions on its fiber's stack. */
  private address = 0
  private readonly stack = new Set<number>()
  private since = 0

  constructor(private readonly debugInfo: DebugInfo) {
    debugInfo.functions.forEach(({ startpc, size }, index) =>
      this.functionAt.fill(index, startpc, startpc + size),
    )
    this.totals = new Float64Array(debugInfo.functions.length)
  }

  watch(runtime: Runtime, clock: Clock): void {
    const elapsed = (): number => -this.since + (this.since = clock.charge())
    runtime.hook({
      opcode: (context) => {
        this.settle(elapsed())
        this.enter(runtime, runtime.u32(context + CONTEXT.activation))
      },
      opcodes_ended: () => {
        this.settle(elapsed())
        this.stack.clear()
      },
      // A collection is owed to all who allocated, not to the line that happened to set it off.
      devs_gc: () => this.settle(elapsed()),
      collected: () => (this.collectionMicros += elapsed()),
    })
  }

  /** Forgets all that was measured so far. */
  clear(): void {
    for (const counts of [this.microsAt, this.visits, this.totals]) counts.fill(0)
    this.collectionMicros = 0
  }

  profile(): Profile {
    const lineAt = sourceMap(this.debugInfo)
    const lines = new Map<string, Profile["lines"][number]>()
    this.microsAt.forEach((micros, address) => {
      if (micros === 0) return
      const source = lineAt(address)
      const key = `${source.path}:${source.line}`
      lines.set(key, { ...source, micros: micros + (lines.get(key)?.micros ?? 0) })
    })
    const functions = this.debugInfo.functions.flatMap(({ name, startpc, size }, index) => {
      if (this.totals[index] === 0) return []
      const { path, line } = lineAt(startpc)
      const selfMicros = this.microsAt.subarray(startpc, startpc + size).reduce((sum, micros) => sum + micros)
      return { name, path, line, selfMicros, totalMicros: this.totals[index], calls: this.visits[startpc] }
    })
    return {
      programMicros: functions.reduce((sum, { selfMicros }) => sum + selfMicros, this.collectionMicros),
      collectionMicros: this.collectionMicros,
      functions: functions.sort((a, b) => b.selfMicros - a.selfMicros),
      lines: [...lines.values()].sort((a, b) => b.micros - a.micros),
    }
  }

  private settle(micros: number): void {
    if (this.stack.size === 0) return
    this.microsAt[this.address] += micros
    for (const index of this.stack) this.totals[index] += micros
  }

  private enter(runtime: Runtime, activation: number): void {
    const address = runtime.u16(activation + ACTIVATION.pc)
    const sameFunction = this.stack.size > 0 && this.functionAt[address] === this.functionAt[this.address]
    this.address = address
    this.visits[address]++
    if (sameFunction) return
    this.stack.clear()
    for (let frame = activation; frame; frame = runtime.u32(frame + ACTIVATION.caller)) {
      this.stack.add(this.functionAt[runtime.u16(frame + ACTIVATION.pc)])
    }
  }
}
