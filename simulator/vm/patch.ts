// Turns DeviceScript's stock VM into one that is metered, exports its internals and calls the simulator.
import { FUNCTION_FACTORS, NANOS_PER_BYTE } from "./costs"
import { bulkMemoryCode, METER_GLOBAL, meteredCode, TAKE_METER } from "./meter"
import {
  appendToList,
  concat,
  encodeList,
  functionNames,
  joinSections,
  leb,
  Op,
  Reader,
  Section,
  sized,
  splitSections,
} from "./wasm-binary"

/** C functions that the simulator supplies. None returns a value. */
const REPLACED = [
  "meth1_GPIO_setMode",
  "prop_GPIO_value",
  "fun5_DeviceScript_spiConfigure",
  "fun2_DeviceScript_spiXfer",
  "fun3_DeviceScript_spiSendImage",
  "jd_srvcfg_run",
  "flash_sync",
  // The cloud adapter never starts, so its two entries in the function table serve the native servers.
  "wsskhealth_process",
  "wsskhealth_handle_packet",
] as const

/** C functions that tell the simulator when they begin. */
const WATCHED = ["devs_fiber_run", "devs_gc", "clear_ctx", "flash_program", "flash_erase"] as const

export const HOOKS = [...REPLACED, ...WATCHED, "collected", "opcode", "opcodes_ended"] as const
export type HookName = (typeof HOOKS)[number]

export const EXPORTED = [
  "dcfg_get_i32",
  "dcfg_get_pin",
  "dcfg_get_string",
  "devs_arg_int",
  "devs_buffer_is_writable",
  "devs_bufferish_data",
  "devs_fiber_sleep",
  "devs_free",
  "devs_throw_range_error",
  "devs_try_alloc",
  "devs_value_from_double",
  "devs_value_from_int",
  "devs_value_to_gc_obj",
  "flash_base_addr",
  "jd_allocate_service",
  "jd_rx_get_frame",
  "jd_send",
  "jd_send_not_implemented",
  "wsskhealth_process",
  "wsskhealth_handle_packet",
] as const

/** A new import would renumber every function, so hooks borrow the unused `fd_seek(hook, a, b, c, d)`. */
const HOOK_IMPORT = 20
const HOOK_ARGUMENTS = 4
const IMPORT_COUNT = 21
const RETURNS_F64_TYPE = 28
const MEMORY_FILL = [0xfc, 11, 0]
const MEMORY_COPY = [0xfc, 10, 0, 0]

function callHook(name: string, parameterCount: number): number[] {
  const values = Array.from({ length: HOOK_ARGUMENTS }, (_, index) =>
    index < parameterCount ? [Op.LocalGet, index] : [Op.I32Const, 0],
  )
  return [Op.I32Const, HOOKS.indexOf(name as HookName), ...values.flat(), Op.Call, HOOK_IMPORT, Op.Drop]
}

function patchedCode(
  name: string,
  parameterCount: number,
  code: Uint8Array,
  reportOpcodes: boolean,
): number[] {
  if (REPLACED.some((replaced) => replaced === name)) return [...callHook(name, parameterCount), Op.End]
  if (name === "__memset") return bulkMemoryCode(MEMORY_FILL, NANOS_PER_BYTE.memset)
  if (name === "__memcpy") return bulkMemoryCode(MEMORY_COPY, NANOS_PER_BYTE.memcpy)

  const factor = FUNCTION_FACTORS.find(([pattern]) => pattern.test(name))?.[1] ?? 1
  const profiled = reportOpcodes && name === "devs_vm_exec_opcodes"
  const metered = meteredCode(code, factor, profiled ? callHook("opcode", 1) : [])
  // These two have no early return, and leave their argument as it was.
  if (profiled) metered.splice(-1, 0, ...callHook("opcodes_ended", 0))
  if (name === "devs_gc") metered.splice(-1, 0, ...callHook("collected", 1))
  return WATCHED.some((watched) => watched === name)
    ? callHook(name, parameterCount).concat(metered)
    : metered
}

function parameterCounts(sections: Map<Section, Uint8Array>): number[] {
  const types = new Reader(sections.get(Section.Type)!)
  const countByType = types.list(() => {
    types.byte()
    const parameters = types.block()
    types.block()
    return parameters.length
  })
  const functions = new Reader(sections.get(Section.Function)!)
  return functions.list(() => countByType[functions.number()])
}

/** With `reportOpcodes`, the "opcode" hook runs before every opcode: slow, but what a profiler needs. */
export function patchVm(stock: Uint8Array, reportOpcodes: boolean): Uint8Array<ArrayBuffer> {
  const sections = splitSections(stock)
  const names = functionNames(sections.get(Section.Custom)!)
  const counts = parameterCounts(sections)
  const append = (section: Section, items: ArrayLike<number>[]): unknown =>
    sections.set(section, appendToList(sections.get(section)!, items))
  const exportEntry = (name: string, index: number): Uint8Array =>
    concat([sized(new TextEncoder().encode(name)), [0], leb(index)])

  const code = new Reader(sections.get(Section.Code)!)
  const bodies = code
    .list(() => new Reader(code.block()))
    .map((body, index) => {
      body.list(() => [body.number(), body.byte()])
      const [locals, instructions] = [body.bytes.subarray(0, body.at), body.bytes.subarray(body.at)]
      return sized(
        concat([
          locals,
          patchedCode(names[IMPORT_COUNT + index], counts[index], instructions, reportOpcodes),
        ]),
      )
    })

  sections.set(Section.Code, encodeList([...bodies, sized([0, ...TAKE_METER, Op.End])]))
  append(Section.Function, [[RETURNS_F64_TYPE]])
  append(Section.Global, [METER_GLOBAL])
  append(Section.Export, [
    ...EXPORTED.map((name) => exportEntry(name, names.indexOf(name))),
    exportEntry("take_nanos", IMPORT_COUNT + bodies.length),
  ])
  return joinSections(sections)
}
