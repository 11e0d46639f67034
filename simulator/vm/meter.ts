// Rewrites WebAssembly code so that it adds up its own cost, with no call to the host.
import { INSTRUCTION_NANOS } from "./costs"
import { leb, Op, Reader, readInstruction } from "./wasm-binary"

/** The index of the 64-bit global, added after the VM's own, that holds the nanoseconds spent. */
const METER = 20

export const METER_GLOBAL = [0x7e, 1, Op.I64Const, 0, Op.End]

/** Returns the nanoseconds spent and starts again from zero. */
export const TAKE_METER = [Op.GlobalGet, METER, Op.F64FromI64, Op.I64Const, 0, Op.GlobalSet, METER]

const ADD_TO_METER = [Op.GlobalGet, METER, Op.I64Add, Op.GlobalSet, METER]

const within = (op: number, first: number, last: number): boolean => op >= first && op <= last

function kindOf(op: Op): keyof typeof INSTRUCTION_NANOS {
  if (op === Op.Call || op === Op.CallIndirect) return "call"
  if (op === Op.If || within(op, Op.Branch, Op.BranchTable)) return "branch"
  if (within(op, Op.FirstLoad, Op.LastStore)) return "memory"
  if (op <= Op.F64Const) return "move"
  if (within(op, 0x6d, 0x70) || within(op, 0x7f, 0x82)) return "divide"
  const isFloat =
    within(op, 0x5b, 0x66) || within(op, 0x9b, 0xa5) || within(op, 0xa8, 0xab) || within(op, 0xae, 0xbb)
  return isFloat ? "float" : "arithmetic"
}

const NANOS_BY_OP = Array.from({ length: 256 }, (_, op) => INSTRUCTION_NANOS[kindOf(op)])

/** Charges each straight run of instructions as it begins. `atFirstLoop` goes at the top of the first loop. */
export function meteredCode(code: Uint8Array, factor: number, atFirstLoop: number[] = []): number[] {
  const reader = new Reader(code)
  const metered: number[] = []
  let copied = 0
  let nanos = 0
  while (!reader.done()) {
    const op = readInstruction(reader)
    nanos += NANOS_BY_OP[op] * factor
    if (op > Op.Return || op === Op.Block) continue
    if (nanos >= 1) metered.push(Op.I64Const, ...leb(Math.round(nanos)), ...ADD_TO_METER)
    while (copied < reader.at) metered.push(code[copied++])
    if (op === Op.Loop) {
      metered.push(...atFirstLoop)
      atFirstLoop = []
    }
    nanos = 0
  }
  return metered
}

/** The code of a memset or memcpy that is one bulk `instruction`, charged by the byte. */
export function bulkMemoryCode(instruction: number[], nanosPerByte: number): number[] {
  const FRACTION_BITS = 6
  const scaled = leb(Math.round(nanosPerByte * 2 ** FRACTION_BITS))
  return [
    [
      Op.LocalGet,
      2,
      Op.I32Const,
      ...scaled,
      Op.I32Mul,
      Op.I32Const,
      FRACTION_BITS,
      Op.I32ShiftRight,
      Op.I64FromI32,
    ],
    ADD_TO_METER,
    [Op.LocalGet, 0, Op.LocalGet, 1, Op.LocalGet, 2, ...instruction],
    [Op.LocalGet, 0, Op.End],
  ].flat()
}
