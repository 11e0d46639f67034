// Just enough of the WebAssembly binary format to rewrite the VM.

export enum Section {
  Custom = 0,
  Type = 1,
  Function = 3,
  Global = 6,
  Export = 7,
  Code = 10,
}

export class Reader {
  at = 0
  constructor(readonly bytes: Uint8Array) {}

  done(): boolean {
    return this.at >= this.bytes.length
  }

  byte(): number {
    return this.bytes[this.at++]
  }

  /** An unsigned LEB128 number. It also steps over a signed one. */
  number(): number {
    let value = 0
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte()
      value += (byte & 0x7f) * scale
      if (byte < 0x80) return value
    }
  }

  /** A run of bytes that starts with its length. */
  block(): Uint8Array {
    const length = this.number()
    return this.bytes.subarray(this.at, (this.at += length))
  }

  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.number() }, read)
  }
}

/** LEB128 for a number that is not negative, valid both as signed and as unsigned. */
export function leb(value: number): number[] {
  const bytes = []
  for (; value >= 0x40; value >>>= 7) bytes.push((value & 0x7f) | 0x80)
  return [...bytes, value]
}

export function concat(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0))
  let at = 0
  for (const part of parts) {
    whole.set(part, at)
    at += part.length
  }
  return whole
}

export const sized = (bytes: ArrayLike<number>): Uint8Array => concat([leb(bytes.length), bytes])

export const encodeList = (items: ArrayLike<number>[]): Uint8Array => concat([leb(items.length), ...items])

export function appendToList(list: Uint8Array, items: ArrayLike<number>[]): Uint8Array {
  const reader = new Reader(list)
  return concat([leb(reader.number() + items.length), list.subarray(reader.at), ...items])
}

const MODULE_HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]

export function splitSections(module: Uint8Array): Map<Section, Uint8Array> {
  const reader = new Reader(module.subarray(MODULE_HEADER.length))
  const sections = new Map<Section, Uint8Array>()
  while (!reader.done()) sections.set(reader.byte(), reader.block())
  return sections
}

export function joinSections(sections: Map<Section, Uint8Array>): Uint8Array<ArrayBuffer> {
  return concat([MODULE_HEADER, ...[...sections].flatMap(([id, bytes]) => [[id], sized(bytes)])])
}

/** The name of each function by index, imports first, from the "name" section. */
export function functionNames(nameSection: Uint8Array): string[] {
  const FUNCTION_NAMES = 1
  const section = new Reader(nameSection)
  section.block()
  while (section.byte() !== FUNCTION_NAMES) section.block()
  const names = new Reader(section.block())
  const decoder = new TextDecoder()
  return names.list(() => (names.number(), decoder.decode(names.block())))
}

export enum Op {
  Block = 0x02,
  Loop = 0x03,
  If = 0x04,
  End = 0x0b,
  Branch = 0x0c,
  BranchIf = 0x0d,
  BranchTable = 0x0e,
  Return = 0x0f,
  Call = 0x10,
  CallIndirect = 0x11,
  Drop = 0x1a,
  LocalGet = 0x20,
  GlobalGet = 0x23,
  GlobalSet = 0x24,
  FirstLoad = 0x28,
  LastStore = 0x3e,
  I32Const = 0x41,
  I64Const = 0x42,
  F32Const = 0x43,
  F64Const = 0x44,
  I32Mul = 0x6c,
  I32ShiftRight = 0x76,
  I64Add = 0x7c,
  I64FromI32 = 0xad,
  F64FromI64 = 0xb9,
}

/** Steps over one instruction and returns its opcode. */
export function readInstruction(reader: Reader): Op {
  const op: Op = reader.byte()
  if (op === Op.F32Const) reader.at += 4
  else if (op === Op.F64Const) reader.at += 8
  else if (op === Op.BranchTable) for (let targets = reader.number(); targets >= 0; targets--) reader.number()
  else for (let count = immediateCount(op); count > 0; count--) reader.number()
  return op
}

function immediateCount(op: Op): number {
  if (op === Op.CallIndirect || (op >= Op.FirstLoad && op <= Op.LastStore)) return 2
  if (op >= Op.LocalGet) return op <= Op.I64Const ? 1 : 0
  return (op >= Op.Block && op <= Op.If) || op === Op.Branch || op === Op.BranchIf || op === Op.Call ? 1 : 0
}
