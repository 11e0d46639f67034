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

/** The time spent over a stretch, such as one frame. */
export class Sample {
  /** By bytecode address. */
  readonly micros = new Map<number, number>()
  /** By function. */
  readonly totals = new Map<number, number>()
  readonly calls = new Map<number, number>()
  collectionMicros = 0
}

const CODE_SIZE = 64 * 1024

function add(counts: Map<number, number>, key: number, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount)
}

/** Gives each opcode the time until the next one. Measuring costs the board's clock nothing. */
export class Profiler {
  private readonly functionAt = new Uint16Array(CODE_SIZE)
  private sample = new Sample()
  /** The opcode that is running, and the functions on its fiber's stack. */
  private address = 0
  private readonly stack = new Set<number>()
  private since = 0

  constructor(private readonly debugInfo: DebugInfo) {
    debugInfo.functions.forEach(({ startpc, size }, index) =>
      this.functionAt.fill(index, startpc, startpc + size),
    )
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
      collected: () => (this.sample.collectionMicros += elapsed()),
    })
  }

  /** Returns all that was measured since the last call. */
  take(): Sample {
    const { sample } = this
    this.sample = new Sample()
    return sample
  }

  profile(samples: Sample[]): Profile {
    const sum = new Sample()
    for (const sample of samples) {
      sum.collectionMicros += sample.collectionMicros
      for (const kind of ["micros", "totals", "calls"] as const)
        sample[kind].forEach((amount, key) => add(sum[kind], key, amount))
    }
    const lineAt = sourceMap(this.debugInfo)
    const lines = new Map<string, Profile["lines"][number]>()
    const selves = new Map<number, number>()
    sum.micros.forEach((micros, address) => {
      const source = lineAt(address)
      const key = `${source.path}:${source.line}`
      lines.set(key, { ...source, micros: micros + (lines.get(key)?.micros ?? 0) })
      add(selves, this.functionAt[address], micros)
    })
    const functions = [...sum.totals].map(([index, totalMicros]) => {
      const { name, startpc } = this.debugInfo.functions[index]
      const { path, line } = lineAt(startpc)
      const [selfMicros, calls] = [selves.get(index) ?? 0, sum.calls.get(index) ?? 0]
      return { name, path, line, selfMicros, totalMicros, calls }
    })
    return {
      programMicros: functions.reduce((total, { selfMicros }) => total + selfMicros, sum.collectionMicros),
      collectionMicros: sum.collectionMicros,
      functions: functions.sort((a, b) => b.selfMicros - a.selfMicros),
      lines: [...lines.values()].sort((a, b) => b.micros - a.micros),
    }
  }

  private settle(micros: number): void {
    if (this.stack.size === 0) return
    add(this.sample.micros, this.address, micros)
    for (const index of this.stack) add(this.sample.totals, index, micros)
  }

  private enter(runtime: Runtime, activation: number): void {
    const address = runtime.u16(activation + ACTIVATION.pc)
    const sameFunction = this.stack.size > 0 && this.functionAt[address] === this.functionAt[this.address]
    this.address = address
    const index = this.functionAt[address]
    if (address === this.debugInfo.functions[index].startpc) add(this.sample.calls, index, 1)
    if (sameFunction) return
    this.stack.clear()
    for (let frame = activation; frame; frame = runtime.u32(frame + ACTIVATION.caller)) {
      this.stack.add(this.functionAt[runtime.u16(frame + ACTIVATION.pc)])
    }
  }
}
