import type { Wiring } from "../../wiring/wiring"
import type { Core } from "../core"
import { seededRandom } from "../random"
import { boardConfig } from "./board-config"
import { CHIP_MODELS } from "./chips"
import { Clock } from "./clock"
import { DRIVER_MICROS, FLASH_MICROS } from "./costs"
import { installGpio } from "./gpio"
import type { Hardware } from "./hardware"
import { watchHeap, type HeapUse } from "./heap"
import { STATIC } from "./layout"
import { Pin } from "./pins"
import type { Profiler } from "./profiler"
import { ChipReset, Runtime, type RuntimeHost, type VmAssets } from "./runtime"
import { installServers } from "./servers"
import { Spi } from "./spi"
import { windOn } from "./uptime"
import { Usb } from "./usb"

export interface VirtualCoreOptions {
  assets: VmAssets
  /** The bytecode. It replaces the program in `flashStore`, as an update does, and leaves the settings. */
  program?: Uint8Array
  wiring: Wiring
  seed: number
  flashStore?: Uint8Array
  /** Where the runtime's clocks start. Its microseconds wrap every 71.6 minutes, and its milliseconds after 49.7 days. */
  uptimeMillis?: number
  profiler?: Profiler
}

const GPIO_COUNT = 64
/** Fibers that are always ready starve the main loop. The ESP32's watchdog then resets it; a Pico would hang. */
const WATCHDOG_MICROS = 5_000_000
const RESET_MICROS = 10_000
/** A board resets here, but the VM only says so. */
const CONFIG_CHANGED = "would restart due to DCFG"

function flashWithProgram(assets: VmAssets, flash: Uint8Array, program: Uint8Array): Uint8Array {
  const ignore = (): number => 0
  const runtime = new Runtime(assets, { flash, micros: ignore, random: ignore, frame: ignore, log: ignore })
  runtime.c.jd_em_init()
  const status = runtime.c.jd_em_devs_deploy(runtime.store(program), program.length)
  if (status !== 0)
    throw new Error(`The virtual board refused the program (code ${status}): it is too big or not bytecode.`)
  return runtime.flash()
}

/**
 * DeviceScript's own VM with a chip's pins and pace. It cannot stop a fiber half-way, so `runUntil` may overshoot
 * by as long as the program runs without a rest. Use `at` for whatever must happen at an exact time.
 */
export class VirtualCore implements Core {
  readonly usb: Usb
  readonly heap: HeapUse = { liveBytes: 0, peakBytes: 0, collections: 0 }
  /** Time so far in which no fiber ran and nothing was being sent to the LCD. */
  idleMicros = 0
  private readonly hardware: Hardware
  private readonly clock: Clock
  private readonly random: () => number
  private readonly logListeners: ((line: string) => void)[] = []
  private runtime!: Runtime
  private spi!: Spi
  private nextPass = 0
  private fiberDue = 0
  private passStart = 0
  private uptimeOffset = 0
  private fiberRan = false

  constructor(private readonly options: VirtualCoreOptions) {
    const { assets, program, wiring, seed, flashStore = new Uint8Array() } = options
    const chip = CHIP_MODELS[wiring.runtime]
    this.random = seededRandom(seed)
    this.clock = new Clock(chip.slowness)
    this.usb = new Usb(this.clock)
    const pins = Array.from({ length: GPIO_COUNT }, () => new Pin(chip, this.random))
    this.hardware = { chip, clock: this.clock, pins, spiListeners: [] }
    this.boot(program ? flashWithProgram(assets, flashStore, program) : flashStore)
    if (options.uptimeMillis)
      windOn(this.runtime, options.uptimeMillis, (micros) => (this.uptimeOffset = micros))
  }

  now(): number {
    return this.clock.now()
  }

  at(micros: number, action: () => void): void {
    this.clock.at(micros, action)
  }

  runUntil(micros: number): void {
    while (this.clock.now() < micros) {
      try {
        this.step(micros)
      } catch (error) {
        if (!(error instanceof ChipReset)) throw error
        this.reset()
      }
    }
  }

  drive(pin: number, high: boolean | undefined): void {
    this.hardware.pins[pin].driven = high
  }

  supplyAnalog(pin: number, read: () => number | undefined): void {
    this.hardware.pins[pin].readVolts = read
  }

  level(pin: number): boolean {
    return this.hardware.pins[pin].level
  }

  onLevel(pin: number, listener: (high: boolean) => void): void {
    this.hardware.pins[pin].levelListeners.push(listener)
  }

  onPwm(pin: number, listener: (periodMicros: number, highMicros: number) => void): void {
    this.hardware.pins[pin].pwmListeners.push(listener)
  }

  onSpi(listener: (bytes: Uint8Array) => void): void {
    this.hardware.spiListeners.push(listener)
  }

  onLog(listener: (line: string) => void): void {
    this.logListeners.push(listener)
  }

  flashStore(): Uint8Array {
    return this.runtime.flash()
  }

  /** Does the next thing that the chip's main loop would, or rests until `limit` at the latest. */
  private step(limit: number): void {
    const { clock, spi } = this
    const start = clock.now()
    // A finished SPI block wakes the loop. Unless a fiber is due, that pass is left out and its cost is the block's.
    const woken = this.usb.inbox.length > 0 || (spi.afterBlock && start >= this.fiberDue)
    if (woken || start >= this.nextPass) {
      this.pass()
      if (!this.fiberRan && !this.isSending()) this.idleMicros += clock.now() - start
      this.continueSpi()
    } else if (spi.afterBlock) {
      this.continueSpi()
    } else {
      const idle = !this.isSending()
      const end = clock.advanceTo(Math.min(this.nextPass, clock.nextAlarm(), limit))
      if (idle) this.idleMicros += end - start
    }
  }

  private isSending(): boolean {
    const { lcd } = this.options.wiring
    return this.spi.busy && lcd !== undefined && !this.level(lcd.cs)
  }

  private continueSpi(): void {
    const { spi } = this
    const { afterBlock } = spi
    if (!afterBlock) return
    spi.afterBlock = undefined
    afterBlock()
    if (!spi.busy) this.nextPass = 0
  }

  private pass(): void {
    const { clock, runtime } = this
    this.passStart = clock.now()
    this.fiberRan = false
    const frame = this.usb.inbox.shift()
    if (frame) {
      clock.charge(frame.length * DRIVER_MICROS.usbByte)
      runtime.bytes.set(frame, runtime.scratch)
      runtime.c.jd_em_frame_received(runtime.scratch)
    }
    const sleepMicros = runtime.c.jd_em_process()
    const end = clock.charge()
    this.fiberDue = end + sleepMicros
    this.nextPass = this.packetsWaiting() ? end : this.hardware.chip.nextPass(end, sleepMicros)
  }

  private packetsWaiting(): boolean {
    return this.runtime.c.jd_rx_get_frame() !== 0
  }

  private reset(): void {
    const flash = this.runtime.flash()
    this.hardware.pins.forEach((pin) => pin.release())
    this.usb.reset()
    this.clock.stall(RESET_MICROS)
    this.boot(flash)
  }

  private boot(flash: Uint8Array): void {
    const { clock, hardware, options } = this
    const runtime = new Runtime(options.assets, this.host(flash), options.profiler !== undefined)
    this.runtime = runtime
    this.spi = new Spi(runtime, hardware)
    installGpio(runtime, hardware)
    installServers(runtime, hardware)
    watchHeap(runtime, this.heap)
    options.profiler?.watch(runtime, clock)
    runtime.hook({
      devs_fiber_run: () => this.fiberStarts(),
      flash_program: () => clock.stall(FLASH_MICROS.program),
      flash_erase: () => clock.stall(FLASH_MICROS.eraseSector),
    })

    runtime.setU32(STATIC.boardConfig, runtime.store(boardConfig(hardware.chip)))
    runtime.bytes[STATIC.boardConfigRead] = 1
    runtime.setU32(STATIC.randomState, 1 + this.random() * 0xfffffffe)
    clock.meter = runtime.c.take_nanos
    runtime.c.jd_em_init()
    this.nextPass = 0
  }

  private host(flash: Uint8Array): RuntimeHost {
    return {
      flash,
      random: this.random,
      micros: () => this.clock.charge() + this.uptimeOffset,
      frame: (frame) => this.usb.sendFrame(frame),
      log: (line) => {
        this.log(line)
        if (line.endsWith(CONFIG_CHANGED)) throw new ChipReset()
      },
    }
  }

  private fiberStarts(): void {
    this.fiberRan = true
    if (this.clock.now() - this.passStart < WATCHDOG_MICROS) return
    this.log("! The program has not rested for five seconds, and the chip resets")
    throw new ChipReset()
  }

  /** The runtime marks what a program prints with ">" or "?", and crash reports with "!" or "*". */
  private log(line: string): void {
    this.usb.sendLine(line)
    if (!/^([>?!] |\* (?!start|stop|.*; file v))/.test(line)) return
    for (const listener of this.logListeners) listener(line.replace(/^> /, ""))
  }
}

export function createVirtualCore(options: VirtualCoreOptions): VirtualCore {
  return new VirtualCore(options)
}
