import { BasePeripheral, ConsoleLogger, LogLevel, RP2040 } from "rp2040js"
import { blockSize, decodeBlock } from "uf2"
import { RUNTIMES } from "../../flash/runtimes"
import type { Wiring } from "../../wiring/wiring"
import type { Core } from "../core"
import { seededRandom } from "../random"
import { Clock } from "./clock"
import { FLASH_START } from "./flash-cache"
import { type FlashWrite, giveFlashId, makeFlashWritable } from "./flash-chip"
import { Pins } from "./pins"
import { Processor } from "./processor"
import { sendSpiInBlocks } from "./spi-dma"
import { UsbCable } from "./usb-cable"

export interface PicoOptions {
  /** A UF2 file: the stock runtime, with or without a program. */
  image: Uint8Array
  bootRom: Uint8Array
  /** Names the LCD's chip select: bytes sent while that is high are only a way to wait, and count as idle. */
  wiring?: Wiring
  seed?: number
  /** Replaces the image's store, which holds the program as well as the saves. */
  flashStore?: Uint8Array
  /**
   * Hides a fault of the stock runtime, whose timer can stop for good while a fiber sleeps. For programs
   * that use `sleep`; a real Pico gets no such help.
   */
  wakeEveryMillisecond?: boolean
  /** No laptop ever enumerates the board, so nothing comes from `usb` or `onLog`. */
  onBattery?: boolean
}

const FLASH_SIZE = 2 * 1024 * 1024
export const STORE_OFFSET = RUNTIMES.pico.storeAddress - FLASH_START
const RING_OSCILLATOR = 0x40060
const RESET_CONTROL = 0xe000ed0c
const RESET_REQUEST = 4

function flashFrom({ image, flashStore }: PicoOptions): Uint8Array {
  const flash = new Uint8Array(FLASH_SIZE).fill(0xff)
  for (let at = 0; at < image.length; at += blockSize) {
    const { flashAddress, payload } = decodeBlock(new Uint8Array(image.subarray(at, at + blockSize)))
    flash.set(payload, flashAddress - FLASH_START)
  }
  if (flashStore) flash.set(flashStore, STORE_OFFSET)
  return flash
}

/** A Raspberry Pi Pico that runs a flashed image, instruction by instruction. */
export class PicoCore implements Core {
  readonly usb = new UsbCable()
  /** How often the firmware has reset the chip. */
  resets = 0
  /** Time so far in which the processor slept and nothing was being sent to the LCD. */
  idleMicros = 0

  private readonly random: () => number
  private readonly flashId: number[]
  private readonly pins: Pins
  private readonly appointments = new Set<{ micros: number; action: () => void }>()
  private readonly spiListeners: ((bytes: Uint8Array) => void)[] = []
  private readonly flashListeners: ((write: FlashWrite) => void)[] = []
  private chip!: RP2040
  private cpu!: Processor
  /** Counts from the last reset, as the chip's own timer does. */
  private clock = new Clock()
  private resetMicros = 0
  private spiBusyUntil = 0

  constructor(private readonly options: PicoOptions) {
    this.random = seededRandom(options.seed ?? 1)
    this.flashId = Array.from({ length: 8 }, () => Math.floor(this.random() * 256))
    this.pins = new Pins(this.random)
    this.boot(flashFrom(options))
    if (options.wakeEveryMillisecond) this.keepWaking()
  }

  now(): number {
    return this.resetMicros + this.clock.nanos / 1000
  }

  runUntil(micros: number): void {
    this.cpu.runUntil(Math.ceil((micros - this.resetMicros) * 1000))
    if (!this.cpu.halted) return
    this.resets++
    this.boot(this.chip.flash.subarray(0, FLASH_SIZE))
    this.runUntil(micros)
  }

  /** Lets time pass with the processor stopped, to reach a late hour without running all the way there. */
  skipTo(micros: number): void {
    this.clock.advanceTo((micros - this.resetMicros) * 1000)
  }

  at(micros: number, action: () => void): void {
    const appointment = { micros, action }
    this.appointments.add(appointment)
    this.clock.at((micros - this.resetMicros) * 1000, () => {
      this.appointments.delete(appointment)
      action()
    })
  }

  drive(pin: number, high: boolean | undefined): void {
    this.pins.drive(pin, high)
  }

  supplyAnalog(pin: number, read: () => number | undefined): void {
    this.pins.all[pin].volts = read
  }

  level(pin: number): boolean {
    return this.pins.all[pin].level
  }

  onLevel(pin: number, listener: (high: boolean) => void): void {
    this.pins.all[pin].levelListeners.push(listener)
  }

  onPwm(pin: number, listener: (periodMicros: number, highMicros: number) => void): void {
    this.pins.all[pin].pwmListeners.push(listener)
  }

  onSpi(listener: (bytes: Uint8Array) => void): void {
    this.spiListeners.push(listener)
  }

  onLog(listener: (line: string) => void): void {
    this.usb.onLog(listener)
  }

  flashStore(): Uint8Array {
    return this.chip.flash.slice(STORE_OFFSET, STORE_OFFSET + RUNTIMES.pico.storeSize)
  }

  /** The chip's RAM, which starts at 0x20000000. */
  get ram(): Uint8Array {
    return this.chip.sram
  }

  /** Called before each erase or program. `flashStore()` is then what a power cut would leave. */
  onFlashWrite(listener: (write: FlashWrite) => void): void {
    this.flashListeners.push(listener)
  }

  private isLcdSelected(): boolean {
    const lcd = this.options.wiring?.lcd
    return lcd !== undefined && !this.level(lcd.cs)
  }

  private keepWaking(): void {
    const { core } = this.chip
    if (core.waiting) core.waiting = false
    else core.eventRegistered = true
    this.at(this.now() + 1000, () => this.keepWaking())
  }

  private boot(flash: Uint8Array): void {
    this.resetMicros = this.now()
    this.spiBusyUntil = 0
    const clock = (this.clock = new Clock())
    const chip = (this.chip = new RP2040(clock))
    const cpu = (this.cpu = new Processor(chip, clock))
    chip.logger = new ConsoleLogger(LogLevel.Error, true)
    chip.onBreak = () => {
      throw new Error(`The emulated Pico stopped at a breakpoint near 0x${chip.core.PC.toString(16)}.`)
    }
    chip.loadBootrom(new Uint32Array(Uint8Array.from(this.options.bootRom).buffer))
    chip.flash.set(flash)
    // The boot ROM would only check the image's first 256 bytes and jump to them.
    chip.core.PC = FLASH_START

    const oscillator = (chip.peripherals[RING_OSCILLATOR] = new BasePeripheral(chip, "ROSC"))
    oscillator.readUint32 = () => Math.floor(this.random() * 2)
    giveFlashId(chip, this.flashId)
    makeFlashWritable(chip, cpu, (write) => this.flashListeners.forEach((listener) => listener(write)))
    sendSpiInBlocks(chip, clock, {
      busyFor: (nanos) => (this.spiBusyUntil = this.isLcdSelected() ? clock.nanos + nanos : 0),
      sent: (bytes) => this.spiListeners.forEach((listener) => listener(bytes)),
    })
    if (!this.options.onBattery) this.usb.plugInto(chip, clock)

    const updatePins = this.pins.connect(chip, clock)
    cpu.onStore = (address, value) => {
      if (address === RESET_CONTROL && value & RESET_REQUEST) cpu.halted = true
      updatePins(address)
    }
    cpu.onSleep = (nanos) => {
      this.idleMicros += Math.max(0, clock.nanos + nanos - Math.max(clock.nanos, this.spiBusyUntil)) / 1000
    }

    const waiting = [...this.appointments]
    this.appointments.clear()
    for (const { micros, action } of waiting) this.at(micros, action)
  }
}

export function createPicoCore(options: PicoOptions): PicoCore {
  return new PicoCore(options)
}
