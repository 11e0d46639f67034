import type { RP2040 } from "rp2040js"
import type { Processor } from "./processor"

/** An erase or a page program, about to happen. `offset` counts from the start of the flash. */
export interface FlashWrite {
  kind: "erase" | "program"
  offset: number
  length: number
  micros: number
}

// Typical times of the Pico's W25Q16JV.
const SECTOR = { length: 4096, micros: 45_000 }
const PAGE = { length: 256, micros: 400 }
const ROM_FUNCTION_TABLE = 0x14
const SSI = 0x18000
const SSI_DATA = 0x60
const READ_UNIQUE_ID = 0x4b
const UNIQUE_ID_DELAY = 5

function romFunction(chip: RP2040, code: string): number {
  const wanted = code.charCodeAt(0) | (code.charCodeAt(1) << 8)
  for (let entry = chip.readUint16(ROM_FUNCTION_TABLE); chip.readUint16(entry) !== 0; entry += 4) {
    if (chip.readUint16(entry) === wanted) return chip.readUint16(entry + 2) & ~1
  }
  throw new Error(`The boot ROM has no function "${code}": it is not an RP2040's.`)
}

/** rp2040js's flash is read-only. This writes it in place of the boot ROM's routines, found by their table. */
export function makeFlashWritable(
  chip: RP2040,
  cpu: Processor,
  beforeWrite: (write: FlashWrite) => void,
): void {
  const replace = (code: string, action: (...args: number[]) => number): void =>
    cpu.replaceFunction(romFunction(chip, code), action)
  const write = (
    kind: FlashWrite["kind"],
    offset: number,
    length: number,
    byteAt: (n: number) => number,
  ): number => {
    const unit = kind === "erase" ? SECTOR : PAGE
    const micros = Math.ceil(length / unit.length) * unit.micros
    beforeWrite({ kind, offset, length, micros })
    for (let n = 0; n < length; n++) chip.flash[offset + n] = byteAt(n)
    return micros * 1000
  }

  replace("RE", (offset, length) => write("erase", offset, length, () => 0xff))
  replace("RP", (offset, source, length) =>
    write("program", offset, length, (n) => chip.flash[offset + n] & chip.readUint8(source + n)),
  )
  replace("FC", () => (cpu.cache.flush(), 0))
  for (const modeSwitch of ["IF", "EX", "CX"]) replace(modeSwitch, () => 0)
}

/** Answers the flash's "read unique id" command, from which the runtime makes its Jacdac device id. */
export function giveFlashId(chip: RP2040, id: number[]): void {
  const ssi = chip.peripherals[SSI]
  const [read, write] = [ssi.readUint32.bind(ssi), ssi.writeUint32.bind(ssi)]
  let reply: number[] = []
  ssi.readUint32 = (offset) => (offset === SSI_DATA ? (reply.shift() ?? 0) : read(offset))
  ssi.writeUint32 = (offset, value) => {
    const asked = offset === SSI_DATA && value === READ_UNIQUE_ID && reply.length === 0
    if (asked) reply = [...Array<number>(UNIQUE_ID_DELAY).fill(0), ...id]
    write(offset, value)
  }
}
