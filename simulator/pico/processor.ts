import type { RP2040 } from "rp2040js"
import type { Clock } from "./clock"
import { FlashCache, isInFlash } from "./flash-cache"
import { type Region, translateRegion } from "./region"

const CYCLE_NANOS = 8
const LONGEST_SLICE_CYCLES = 1 << 24
const PC = 15
const LINK_REGISTER = 14

/** Code lies in the first 2 MB of the boot ROM, the flash or the SRAM. */
const slotOf = (address: number): number => ((address >>> 28) << 20) | ((address & 0x1fffff) >> 1)

/**
 * Runs an rp2040js chip at 125 MHz on translated code. Exceptions, system instructions and peripherals
 * remain rp2040js's. Code is translated once, so it must not change after it has first run.
 */
export class Processor {
  readonly registers: Int32Array
  readonly flags = Int32Array.of(1, 0, 0)
  readonly ram8: Uint8Array
  readonly ram16: Uint16Array
  readonly ram32: Int32Array
  readonly cache = new FlashCache()
  readonly recentLines = this.cache.recentLines
  /** Counts down to `sliceEnd`, where something other than the processor has to act. */
  cyclesLeft = 0
  /** Set to leave `runUntil` at once, for good. */
  halted = false
  /** Called after each write to a peripheral. */
  onStore: (address: number, value: number) => void = () => {}
  /** Called with the length of each sleep, before the clock moves. */
  onSleep: (nanos: number) => void = () => {}

  private sliceEnd = 0
  private runEnd = 0
  private readonly regionNumbers = new Int32Array(3 << 20)
  private readonly regions: Region[] = [() => this.translate()]

  constructor(
    private readonly chip: RP2040,
    private readonly clock: Clock,
  ) {
    this.registers = new Int32Array(chip.core.registers.buffer)
    this.ram8 = chip.sram
    this.ram16 = new Uint16Array(chip.sram.buffer)
    this.ram32 = new Int32Array(chip.sram.buffer)
  }

  runUntil(nanos: number): void {
    const { core } = this.chip
    this.runEnd = nanos
    this.clock.advanceTo(this.clock.nanos)
    while (this.clock.nanos < nanos && !this.halted) {
      if (core.interruptsUpdated) this.takeInterrupt()
      if (core.waiting) {
        const wake = Math.min(nanos, this.clock.nextNanos)
        this.onSleep(wake - this.clock.nanos)
        this.clock.advanceTo(wake)
      } else {
        this.startSlice()
        this.runSlice()
        this.catchUp(this.cyclesLeft)
      }
    }
  }

  /** Puts `action` in the place of the function at `address`. It returns the nanoseconds that the call takes. */
  replaceFunction(address: number, action: (...args: number[]) => number): void {
    this.install(address, () => {
      this.catchUp(this.cyclesLeft)
      const nanos = action(...this.registers.subarray(0, 4))
      this.startSlice()
      this.cyclesLeft -= Math.round(nanos / CYCLE_NANOS)
      return this.registers[LINK_REGISTER] & ~1
    })
  }

  /** A read from outside the SRAM. Updates `cyclesLeft`. */
  load(address: number, size: number, cyclesLeft: number): number {
    const { chip } = this
    if (isInFlash(address) && address < 0x11000000) {
      this.cyclesLeft = cyclesLeft - this.cache.fetch(address)
      const offset = address & 0xffffff
      if (size === 1) return chip.flash[offset]
      return size === 2 ? chip.flash16[offset >> 1] : chip.flashView.getInt32(offset, true)
    }
    this.catchUp(cyclesLeft - (chip.core.cyclesIO(address) - 1))
    const word = chip.readUint32(address & ~3) | 0
    this.startSlice()
    return size === 4 ? word : (word >>> ((address & 3) * 8)) & (size === 1 ? 0xff : 0xffff)
  }

  /** A write to outside the SRAM. Returns the cycles left. */
  store(address: number, size: number, value: number, cyclesLeft: number): number {
    const { chip } = this
    this.catchUp(cyclesLeft - (chip.core.cyclesIO(address, true) - 1))
    if (size === 4) chip.writeUint32(address, value >>> 0)
    else if (size === 2) chip.writeUint16(address >>> 0, value & 0xffff)
    else chip.writeUint8(address >>> 0, value & 0xff)
    this.onStore(address >>> 0, value)
    this.startSlice()
    return this.cyclesLeft
  }

  maskInterrupts(): void {
    this.chip.core.PM = true
  }

  unmaskInterrupts(cyclesLeft: number): number {
    const { core } = this.chip
    core.PM = false
    if ((core.pendingInterrupts & core.enabledInterrupts) === 0) return cyclesLeft
    core.interruptsUpdated = true
    this.sliceEnd -= cyclesLeft * CYCLE_NANOS
    return 0
  }

  private runSlice(): void {
    const { regions, regionNumbers, registers } = this
    let address = registers[PC] & ~1
    do {
      registers[PC] = address
      address = regions[regionNumbers[slotOf(address)]](this)
      if (address < 0) address = this.onInterpreter(() => this.returnFromException(address))
    } while (this.cyclesLeft > 0)
    registers[PC] = address
  }

  private catchUp(cyclesLeft: number): void {
    this.clock.advanceTo(this.sliceEnd - cyclesLeft * CYCLE_NANOS)
  }

  private startSlice(): void {
    const { core } = this.chip
    const nanos = Math.min(this.runEnd, this.clock.nextNanos) - this.clock.nanos
    const urgent = core.interruptsUpdated || core.waiting || this.halted
    this.cyclesLeft = urgent
      ? 0
      : Math.max(0, Math.min(LONGEST_SLICE_CYCLES, Math.ceil(nanos / CYCLE_NANOS))) | 0
    this.sliceEnd = this.clock.nanos + this.cyclesLeft * CYCLE_NANOS
  }

  private install(address: number, region: Region): void {
    this.regionNumbers[slotOf(address)] = this.regions.push(region) - 1
  }

  private translate(): number {
    const address = this.registers[PC]
    const region = translateRegion(address, (at) => this.chip.readUint16(at))
    this.install(address, region ?? (() => this.onInterpreter(() => this.chip.core.executeInstruction())))
    return address
  }

  private returnFromException(address: number): number {
    this.chip.core.BXWritePC(address | 1)
    return 0
  }

  private takeInterrupt(): void {
    const { core } = this.chip
    this.lendFlags()
    if (core.checkForInterrupts()) core.waiting = false
  }

  private lendFlags(): void {
    const { core } = this.chip
    core.N = this.flags[0] < 0
    core.Z = this.flags[0] === 0
    core.C = this.flags[1] !== 0
    core.V = this.flags[2] !== 0
  }

  /** Lets rp2040js take a `step`, which returns its cycles. Returns the address at which to go on. */
  private onInterpreter(step: () => number): number {
    const { core } = this.chip
    this.catchUp(this.cyclesLeft)
    this.lendFlags()
    const cycles = step()
    this.flags[0] = core.Z ? 0 : core.N ? -1 : 1
    this.flags[1] = Number(core.C)
    this.flags[2] = Number(core.V)
    this.startSlice()
    this.cyclesLeft -= cycles
    return this.registers[PC] & ~1
  }
}
