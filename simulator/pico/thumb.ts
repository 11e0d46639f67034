// One ARMv6-M instruction as JavaScript, with the cycle count that rp2040js gives it.
// The code works on the locals that region.ts declares:
//   r0…r14   registers          nz, c, v   flags (nz is the last result: negative or zero)
//   a, x     scratch            t          cycles left before the next event
//   cpu      the Processor      ram8, ram16, ram32   views of SRAM

export interface Instruction {
  code: string
  cycles: number
  /** A branch to a known address, taken `when` that expression holds, or always. */
  branch?: { to: number; when?: string }
  /** An expression for the address at which to go on, for calls, returns and computed jumps. */
  leave?: string
}

type Size = 1 | 2 | 4

const inRam = (size: Size): string => `ram${size * 8}[(a&0x7ffff)>>${size >> 1}]`
const onStack = (offset: number): string => `ram32[(r13+${offset}&0x7ffff)>>2]`
const plain = (code: string, cycles = 1): Instruction => ({ code, cycles })
const result = (to: string, value: string): Instruction => plain(`${to}=nz=${value};`)
const signed = (value: number, bits: number): number => (value << (32 - bits)) >> (32 - bits)
const listed = (mask: number): string[] =>
  [0, 1, 2, 3, 4, 5, 6, 7].filter((n) => mask & (1 << n)).map((n) => `r${n}`)

function load(to: string, address: string, size: Size, extend = ""): Instruction {
  const elsewhere = `${to}=cpu.load(a,${size},t)${extend};t=cpu.cyclesLeft`
  return plain(`a=${address}|0;if(a>>>28===2)${to}=${inRam(size)}${extend}|0;else{${elsewhere}}`, 2)
}

function store(from: string, address: string, size: Size): Instruction {
  return plain(
    `a=${address}|0;if(a>>>28===2)${inRam(size)}=${from};else t=cpu.store(a,${size},${from},t);`,
    2,
  )
}

function add(to: string, left: string, right: string | number): Instruction {
  return plain(`x=${left}+${right}|0;c=x>>>0<${left}>>>0?1:0;v=((${left}^x)&(${right}^x))>>>31;${to}=nz=x;`)
}

function subtract(to: string, left: string, right: string | number): Instruction {
  return plain(
    `x=${left}-${right}|0;c=${left}>>>0>=${right}>>>0?1:0;v=((${left}^${right})&(${left}^x))>>>31;${to}=nz=x;`,
  )
}

function addWithCarry(to: string, right: string): Instruction {
  return plain(`a=${right};x=${to}+a+c|0;c=(${to}&a|(${to}|a)&~x)>>>31;v=((${to}^x)&(a^x))>>>31;${to}=nz=x;`)
}

function shiftByConstant(kind: number, to: string, from: string, bits: number): Instruction {
  if (kind === 0)
    return bits === 0 ? result(to, from) : plain(`c=${from}>>>${32 - bits}&1;${to}=nz=${from}<<${bits};`)
  const shifted = kind === 2 ? `${from}>>${bits || 31}` : bits === 0 ? "0" : `${from}>>>${bits}|0`
  return plain(`c=${from}>>>${(bits || 32) - 1}&1;${to}=nz=${shifted};`)
}

function dataProcessing(kind: number, d: string, m: string): Instruction {
  const shift = (carry: string, value: string): Instruction =>
    plain(`x=${m}&255;if(x!==0){c=${carry};${d}=${value}}nz=${d};`)
  return [
    result(d, `${d}&${m}`),
    result(d, `${d}^${m}`),
    shift(`x>32?0:${d}>>>32-x&1`, `x>31?0:${d}<<x`),
    shift(`x>32?0:${d}>>>x-1&1`, `x>31?0:${d}>>>x|0`),
    shift(`${d}>>(x>32?31:x-1)&1`, `${d}>>(x>31?31:x)`),
    addWithCarry(d, m),
    addWithCarry(d, `~${m}`),
    shift(`${d}>>>x-1&1`, `${d}>>>x|${d}<<32-x`),
    result("x", `${d}&${m}`),
    subtract(d, "0", m),
    subtract("x", d, m),
    add("x", d, m),
    result(d, `${d}|${m}`),
    result(d, `Math.imul(${d},${m})`),
    result(d, `${d}&~${m}`),
    result(d, `~${m}`),
  ][kind]
}

function highRegisters(opcode: number, address: number): Instruction {
  const name = (n: number): string => (n === 15 ? `${address + 4}` : `r${n}`)
  const d = ((opcode >> 4) & 8) | (opcode & 7)
  const m = name((opcode >> 3) & 15)
  const kind = (opcode >> 8) & 3
  if (kind === 1) return subtract("x", name(d), m)
  if (kind === 3)
    return { code: `x=${m};${opcode & 0x80 ? `r14=${address + 3};` : ""}`, cycles: 2, leave: "x" }
  const value = kind === 0 ? `${name(d)}+${m}|0` : m
  if (d === 15) return { code: "", cycles: 2, leave: value }
  return plain(d === 13 ? `r13=(${value})&~3;` : `r${d}=${value};`)
}

function registerOffset(kind: number, register: string, address: string): Instruction {
  const size = ([4, 2, 1, 1, 4, 2, 1, 2] as const)[kind]
  if (kind < 3) return store(register, address, size)
  return load(register, address, size, kind === 3 ? "<<24>>24" : kind === 7 ? "<<16>>16" : "")
}

function multiple(opcode: number, base: string): Instruction {
  const registers = listed(opcode)
  const access = opcode & 0x800 ? load : store
  const accesses = registers.map((register, index) => access(register, `x+${index * 4}`, 4).code)
  const writeBack = registers.includes(base) ? "" : `${base}=x+${registers.length * 4}|0;`
  return plain(`x=${base};${accesses.join("")}${writeBack}`, 1 + registers.length)
}

function pushOrPop(opcode: number): Instruction {
  const popping = opcode & 0x800
  const low = listed(opcode)
  const registers = opcode & 0x100 ? [...low, popping ? "x" : "r14"] : low
  const bytes = registers.length * 4
  const moves = registers.map((name, n) =>
    popping ? `${name}=${onStack(n * 4)}|0;` : `${onStack(n * 4)}=${name};`,
  )
  if (!popping) return plain(`r13=r13-${bytes}|0;${moves.join("")}`, 1 + low.length)
  const code = `${moves.join("")}r13=r13+${bytes}|0;`
  return opcode & 0x100 ? { code, cycles: 3 + low.length, leave: "x" } : plain(code, 1 + low.length)
}

function miscellaneous(opcode: number, d: string, m: string): Instruction | undefined {
  if (opcode >> 8 === 0xb0) return plain(`r13=r13${opcode & 0x80 ? "-" : "+"}${(opcode & 0x7f) * 4}|0;`)
  if (opcode >> 8 === 0xb2)
    return plain(`${d}=${m}${["<<16>>16", "<<24>>24", "&65535", "&255"][(opcode >> 6) & 3]};`)
  if ((opcode & 0x600) === 0x400) return pushOrPop(opcode)
  if (opcode >> 6 === 0x2e8) return plain(`${d}=${m}<<24|(${m}&0xff00)<<8|${m}>>8&0xff00|${m}>>>24;`)
  if (opcode === 0xb672) return plain("cpu.maskInterrupts();")
  if (opcode === 0xb662) return plain("t=cpu.unmaskInterrupts(t);")
  return undefined
}

const CONDITIONS = ["nz===0", "c!==0", "nz<0", "v!==0", "c!==0&&nz!==0", "nz>>>31===v", "nz>>>31===v&&nz!==0"]

function call(first: number, second: number, address: number): Instruction {
  const sign = (first >> 10) & 1
  const high = (sign << 2) | ((~((second >> 13) ^ sign) & 1) << 1) | (~((second >> 11) ^ sign) & 1)
  const offset = signed((high << 22) | ((first & 0x3ff) << 12) | ((second & 0x7ff) << 1), 25)
  return { code: `r14=${address + 5};`, cycles: 3, leave: `${address + 4 + offset}` }
}

/** Returns nothing for the rare system instructions, which are left to rp2040js. */
export function translateInstruction(opcode: number, next: number, address: number): Instruction | undefined {
  const [d, m, third, high] = [0, 3, 6, 8].map((shift) => `r${(opcode >> shift) & 7}`)
  const five = (opcode >> 6) & 31
  const eight = opcode & 255
  const nearby = ((address + 4) & ~3) + eight * 4
  const access = opcode & 0x800 ? load : store

  switch (opcode >> 12) {
    case 0:
    case 1:
      if (opcode >> 11 < 3) return shiftByConstant(opcode >> 11, d, m, five)
      return (opcode & 0x200 ? subtract : add)(d, m, opcode & 0x400 ? five & 7 : third)
    case 2:
      return opcode & 0x800 ? subtract("x", high, eight) : result(high, `${eight}`)
    case 3:
      return (opcode & 0x800 ? subtract : add)(high, high, eight)
    case 4:
      if (opcode & 0x800) return load(high, `${nearby}`, 4)
      return opcode & 0x400 ? highRegisters(opcode, address) : dataProcessing((opcode >> 6) & 15, d, m)
    case 5:
      return registerOffset((opcode >> 9) & 7, d, `${m}+${third}`)
    case 6:
      return access(d, `${m}+${five * 4}`, 4)
    case 7:
      return access(d, `${m}+${five}`, 1)
    case 8:
      return access(d, `${m}+${five * 2}`, 2)
    case 9:
      return plain(opcode & 0x800 ? `${high}=${onStack(eight * 4)}|0;` : `${onStack(eight * 4)}=${high};`, 2)
    case 10:
      return plain(opcode & 0x800 ? `${high}=r13+${eight * 4}|0;` : `${high}=${nearby};`)
    case 11:
      return miscellaneous(opcode, d, m)
    case 12:
      return multiple(opcode, high)
    case 13: {
      const condition = CONDITIONS[(opcode >> 9) & 7]
      const when = opcode & 0x100 ? `!(${condition})` : condition
      return condition
        ? { code: "", cycles: 1, branch: { to: address + 4 + signed(eight, 8) * 2, when } }
        : undefined
    }
    case 14:
      return opcode & 0x800
        ? undefined
        : { code: "", cycles: 1, branch: { to: address + 4 + signed(opcode, 11) * 2 } }
    default:
      return opcode >> 11 === 0x1e && (next & 0xd000) === 0xd000 ? call(opcode, next, address) : undefined
  }
}
