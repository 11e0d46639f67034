// Turns the machine code reachable from one address, up to the next call or return, into a JavaScript
// function. That runs many times faster than rp2040js's interpreter, and counts the same cycles.
import { cacheCheck, isInFlash } from "./flash-cache"
import type { Processor } from "./processor"
import { type Instruction, translateInstruction } from "./thumb"

/** Runs until it leaves its code or its cycles are spent. Returns the address at which to go on. */
export type Region = (cpu: Processor) => number

const MOST_INSTRUCTIONS = 120
const FLAGS = ["nz", "c", "v"]

/** Keyed by source, so that a later boot starts with code that the engine has already optimised. */
const compiled = new Map<string, Region>()

const fallsThrough = ({ leave, branch }: Instruction): boolean =>
  !leave && (!branch || branch.when !== undefined)

function explore(entry: number, readHalfword: (address: number) => number): Map<number, Instruction> {
  const found = new Map<number, Instruction>()
  const starts = [entry]
  for (const start of starts) {
    for (let address = start; !found.has(address) && found.size < MOST_INSTRUCTIONS; address += 2) {
      const instruction = translateInstruction(readHalfword(address), readHalfword(address + 2), address)
      if (!instruction) break
      found.set(address, instruction)
      if (instruction.branch) starts.push(instruction.branch.to)
      if (!fallsThrough(instruction)) break
    }
  }
  return found
}

function bodyOf(entry: number, instructions: Map<number, Instruction>): string {
  const targets = [...instructions.values()].flatMap(({ branch }) => (branch ? [branch.to] : []))
  const labels = [...new Set([entry, ...targets.filter((address) => instructions.has(address))])]
  const leaveFor = (address: string | number): string => `pc=${address};break run;`
  const jump = (from: number, to: number): string => {
    if (!instructions.has(to)) return leaveFor(to)
    return `${to <= from ? `if(t<=0){${leaveFor(to)}}` : ""}label=${labels.indexOf(to)};continue;`
  }

  let body = ""
  let unpaid = 0
  for (const [address, instruction] of [...instructions].sort(([one], [other]) => one - other)) {
    const { code, cycles, branch, leave } = instruction
    const labelled = labels.includes(address)
    if (labelled) body += `case ${labels.indexOf(address)}:`
    if (isInFlash(address) && (labelled || address % 8 === 0)) body += cacheCheck(address)
    body += code
    unpaid += cycles

    const next = address + 2
    if (branch || leave || labels.includes(next) || !instructions.has(next)) {
      body += `t=t-${unpaid}|0;`
      unpaid = 0
    }
    if (branch) body += `if(${branch.when ?? true}){t=t-1|0;${jump(address, branch.to)}}`
    if (leave) body += leaveFor(leave)
    if (fallsThrough(instruction) && !instructions.has(next)) body += leaveFor(next)
  }
  return labels.length > 1 || targets.includes(entry)
    ? `run:for(;;)switch(label){${body}}`
    : `run:switch(0){${body}}`
}

/** Returns nothing if the instruction at `entry` is one for the interpreter. */
export function translateRegion(
  entry: number,
  readHalfword: (address: number) => number,
): Region | undefined {
  const instructions = explore(entry, readHalfword)
  if (instructions.size === 0) return undefined

  const body = bodyOf(entry, instructions)
  const matching = (pattern: RegExp): string[] => [...new Set(body.match(pattern))]
  const home = (name: string): string =>
    FLAGS.includes(name) ? `f[${FLAGS.indexOf(name)}]` : `r[${name.slice(1)}]`
  const source = [
    `const {registers:r,flags:f${matching(/\b(ram\d+|recentLines)\b/g)
      .map((name) => `,${name}`)
      .join("")}}=cpu;`,
    "let t=cpu.cyclesLeft|0,a=0,x=0,pc=0,label=0;",
    ...matching(/\b(r\d+|nz|c|v)\b/g).map((name) => `let ${name}=${home(name)}|0;`),
    body,
    ...matching(/\b(r\d+|nz|c|v)(?==[^=])/g).map((name) => `${home(name)}=${name};`),
    "cpu.cyclesLeft=t;return pc&~1",
  ].join("")

  if (!compiled.has(source)) compiled.set(source, new Function("cpu", source) as Region)
  return compiled.get(source)
}
