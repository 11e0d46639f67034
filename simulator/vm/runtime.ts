import { CONTEXT, VALUE_SIZE } from "./layout"
import { EXPORTED, HOOKS, patchVm, type HookName } from "./patch"

export interface VmAssets {
  /** DeviceScript's VM, as its makers built it. */
  wasm: Uint8Array
}

type StockExport =
  | "__wasm_call_ctors"
  | "emscripten_stack_init"
  | "malloc"
  | "jd_em_init"
  | "jd_em_process"
  | "jd_em_devs_deploy"
  | "jd_em_frame_received"

type CFunctions = Record<
  StockExport | (typeof EXPORTED)[number] | "take_nanos",
  (...values: number[]) => number
>
export type Hooks = Partial<Record<HookName, (a: number, b: number, c: number) => void>>

export interface RuntimeHost {
  /** The flash store at power-on; empty for a blank chip. */
  flash: Uint8Array
  micros(): number
  random(): number
  frame(frame: Uint8Array): void
  log(line: string): void
}

/** Thrown through the VM when the chip resets. */
export class ChipReset extends Error {}

const FLASH_SIZE = 128 * 1024
const FRAME_HEADER_SIZE = 12
const SCRATCH_SIZE = 512

const compiled = [
  new WeakMap<Uint8Array, WebAssembly.Module>(),
  new WeakMap<Uint8Array, WebAssembly.Module>(),
]

function compile({ wasm }: VmAssets, reportOpcodes: boolean): WebAssembly.Module {
  const cache = compiled[Number(reportOpcodes)]
  if (!cache.has(wasm)) cache.set(wasm, new WebAssembly.Module(patchVm(wasm, reportOpcodes)))
  return cache.get(wasm)!
}

/** One instance of the VM, from power-on to reset, with access to its C functions and memory. */
export class Runtime {
  readonly c: CFunctions
  readonly bytes: Uint8Array
  readonly view: DataView
  /** Memory for passing values to C. Each use overwrites the last. */
  readonly scratch: number
  private readonly table: WebAssembly.Table
  private readonly hooks = HOOKS.map((): Hooks[HookName] => undefined)

  constructor(assets: VmAssets, host: RuntimeHost, reportOpcodes = false) {
    const module = compile(assets, reportOpcodes)
    const provided = this.imports(host)
    const all = Object.fromEntries(
      WebAssembly.Module.imports(module).map(({ name }) => [name, provided[name] ?? ((): number => 0)]),
    )
    const { exports } = new WebAssembly.Instance(module, { env: all, wasi_snapshot_preview1: all })
    const { buffer } = exports.memory as WebAssembly.Memory
    this.c = exports as CFunctions
    this.table = exports.__indirect_function_table as WebAssembly.Table
    this.bytes = new Uint8Array(buffer)
    this.view = new DataView(buffer)
    this.c.emscripten_stack_init()
    this.c.__wasm_call_ctors()
    this.scratch = this.c.malloc(SCRATCH_SIZE)
  }

  private imports(host: RuntimeHost): Record<string, (...values: number[]) => unknown> {
    const reset = (): never => {
      throw new ChipReset()
    }
    return {
      fd_seek: (hook, a, b, c) => (this.hooks[hook]?.(a, b, c), 0),
      // The VM takes a time of zero for "not started".
      em_time_now: () => 1 + host.micros() / 1000,
      em_flash_size: () => FLASH_SIZE,
      em_flash_load: (start) => this.bytes.set(host.flash.subarray(0, FLASH_SIZE), start),
      em_send_frame: (frame) =>
        host.frame(this.bytes.slice(frame, frame + FRAME_HEADER_SIZE + this.bytes[frame + 2])),
      em_print_dmesg: (line) => host.log(this.text(line)),
      em_jd_crypto_get_random: (start, size) => {
        for (let at = start; at < start + size; at++) this.bytes[at] = host.random() * 256
      },
      exit: reset,
      abort: () => {
        host.log("! The runtime aborted, and the chip resets")
        reset()
      },
    }
  }

  hook(hooks: Hooks): void {
    for (const [name, hook] of Object.entries(hooks)) {
      const index = HOOKS.indexOf(name as HookName)
      const earlier = this.hooks[index]
      this.hooks[index] = earlier ? (a, b, c): void => (earlier(a, b, c), hook(a, b, c)) : hook
    }
  }

  u16(address: number): number {
    return this.view.getUint16(address, true)
  }

  u32(address: number): number {
    return this.view.getUint32(address, true)
  }

  setU32(address: number, value: number): void {
    this.view.setUint32(address, value, true)
  }

  text(address: number): string {
    return new TextDecoder().decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)))
  }

  /** Copies bytes to memory that is never freed. */
  store(bytes: ArrayLike<number>): number {
    const address = this.c.malloc(bytes.length)
    this.bytes.set(bytes, address)
    return address
  }

  /** Puts a C string of one-byte characters in the scratch memory. */
  scratchText(text: string): number {
    const codes = Array.from(`${text}\0`, (character) => character.charCodeAt(0))
    this.bytes.set(codes, this.scratch)
    return this.scratch
  }

  /** The value of a C pointer to an exported function. */
  functionPointer(name: keyof CFunctions): number {
    return Array.from({ length: this.table.length }, (_, index) => this.table.get(index)).indexOf(
      this.c[name],
    )
  }

  flash(): Uint8Array {
    const start = this.c.flash_base_addr()
    return this.bytes.slice(start, start + FLASH_SIZE)
  }

  /** The address of an argument of the native function being called; -1 is `this`. */
  argument(context: number, index: number): number {
    return context + CONTEXT.stack + (index + 1) * VALUE_SIZE
  }

  /** The memory of a buffer argument, if it is one. */
  bufferArgument(context: number, index: number): Uint8Array | undefined {
    const start = this.c.devs_bufferish_data(context, this.argument(context, index), this.scratch)
    return start ? this.bytes.subarray(start, start + this.u32(this.scratch)) : undefined
  }

  throwRangeError(context: number, message: string): void {
    this.c.devs_throw_range_error(
      this.scratch + SCRATCH_SIZE - VALUE_SIZE,
      context,
      this.scratchText(message),
      0,
    )
  }
}
