// The SPI natives. As on the board, DMA sends a block while other fibers run, and only the main loop starts the next.
import { DRIVER_MICROS } from "./costs"
import type { Hardware } from "./hardware"
import { BLOCK_TAG, CONTEXT, FIBER, IMAGE } from "./layout"
import type { Runtime } from "./runtime"

const LONGEST_TRANSFER = 4096
const IMAGE_BLOCK_PIXELS = 512
const IMAGE_STATE_BYTES = 16 + 32 + 2 * IMAGE_BLOCK_PIXELS
const IMAGE_FLAG = { modeMask: 0xf, rgb565: 1, byRow: 0x10000 }
const COLOURS = 16
const FIBER_AWAITING = 5
const NO_PIN = 0xff

export class Spi {
  /** From the start of a transfer until its fiber is woken. */
  busy = false
  /** Set once a block has left, until the main loop runs it. */
  afterBlock: (() => void) | undefined
  private hertz = 0
  private miso = NO_PIN
  /** Counts the programs that have been stopped, whose transfers must not touch the next one's heap. */
  private stops = 0
  private readonly doneFlag: number
  private readonly block = new Uint8Array(LONGEST_TRANSFER)
  private readonly blockPixels = new Uint16Array(this.block.buffer)

  constructor(
    private readonly runtime: Runtime,
    private readonly hardware: Hardware,
  ) {
    this.doneFlag = runtime.store([0])
    runtime.hook({
      fun5_DeviceScript_spiConfigure: (context) => this.configure(context),
      fun2_DeviceScript_spiXfer: (context) => this.transfer(context),
      fun3_DeviceScript_spiSendImage: (context) => this.sendImage(context),
      clear_ctx: () => {
        this.stops++
        this.busy = false
        this.afterBlock = undefined
      },
    })
  }

  private configure(context: number): void {
    const [miso, mosi, sck, , requested] = [0, 1, 2, 3, 4].map((index) =>
      this.runtime.c.devs_arg_int(context, index),
    )
    const hertz = this.hardware.chip.spiHertz(requested, sck, mosi)
    if (hertz === this.hertz && (miso & NO_PIN) === this.miso) return
    if (!hertz || this.busy) return this.runtime.throwRangeError(context, "SPI init failed")
    this.hardware.clock.charge(DRIVER_MICROS.spiConfigure)
    this.hertz = hertz
    this.miso = miso & NO_PIN
  }

  private transfer(context: number): void {
    const { runtime } = this
    const [sent, received] = [runtime.bufferArgument(context, 0), runtime.bufferArgument(context, 1)]
    const size = (sent ?? received)?.length ?? 0
    const cannotReceive =
      received &&
      (received.length !== size || !runtime.c.devs_buffer_is_writable(context, runtime.argument(context, 1)))
    if (size === 0 || size > LONGEST_TRANSFER || cannotReceive)
      return runtime.throwRangeError(context, "SPI error")
    if (!this.begin(context)) return
    if (sent) this.block.set(sent)
    else this.block.fill(0, 0, size)
    this.sendBlock(size, DRIVER_MICROS.spiStart, () => this.finish())
    if (received) this.sampleMiso(received)
  }

  private sampleMiso(received: Uint8Array): void {
    const { clock, pins } = this.hardware
    const bitMicros = 1e6 / this.hertz
    const stops = this.stops
    const sample = (bit: number): void => {
      if (stops !== this.stops) return
      received[bit >> 3] =
        (received[bit >> 3] << 1) | Number(pins[this.miso]?.readDigital(undefined) ?? false)
      if (bit + 1 < received.length * 8) clock.at(clock.now() + bitMicros, () => sample(bit + 1))
    }
    clock.at(clock.now() + bitMicros / 2, () => sample(0))
  }

  private sendImage(context: number): void {
    const { runtime } = this
    const image = runtime.c.devs_value_to_gc_obj(context, runtime.argument(context, 0))
    const palette = runtime.bufferArgument(context, 1)
    const flags = runtime.c.devs_arg_int(context, 2)
    const problem = this.imageProblem(image, palette, flags)
    if (problem) return runtime.throwRangeError(context, problem)

    // The board's driver keeps its state on the heap, which costs an allocation and brings collection nearer.
    const state = runtime.c.devs_try_alloc(context, IMAGE_STATE_BYTES)
    if (!state) return
    if (!this.begin(context)) return void runtime.c.devs_free(context, state)

    const colours = wireColours(palette!)
    const [width, height] = [runtime.u16(image + IMAGE.width), runtime.u16(image + IMAGE.height)]
    const byRow = (flags & IMAGE_FLAG.byRow) !== 0
    const [lines, lineLength] = byRow ? [height, width] : [width, height]
    const linesPerBlock = Math.floor(IMAGE_BLOCK_PIXELS / lineLength) & (byRow ? ~1 : ~0)
    const sendFrom = (first: number): void => {
      if (first === lines) {
        runtime.c.devs_free(context, state)
        return this.finish()
      }
      const end = Math.min(first + linesPerBlock, lines)
      const pixels = (end - first) * lineLength
      if (byRow) this.convertRows(image, colours, first, end)
      else this.convertColumns(image, colours, first, end)
      this.sendBlock(pixels * 2, DRIVER_MICROS.spiBlock + pixels * DRIVER_MICROS.spiPixel, () =>
        sendFrom(end),
      )
    }
    sendFrom(0)
  }

  private imageProblem(image: number, palette: Uint8Array | undefined, flags: number): string | undefined {
    const { runtime } = this
    if (!image || (runtime.bytes[image + 3] & BLOCK_TAG.typeMask) !== BLOCK_TAG.image)
      return "Expecting Image"
    const [width, height] = [runtime.u16(image + IMAGE.width), runtime.u16(image + IMAGE.height)]
    if (height & 1) return "image height has to be even"
    if ((flags & IMAGE_FLAG.modeMask) !== IMAGE_FLAG.rgb565 || runtime.bytes[image + IMAGE.bpp] !== 4) {
      return "the virtual board sends only four-bit images, as RGB565"
    }
    if (palette?.length !== 3 * COLOURS) return "invalid palette"
    if ((flags & IMAGE_FLAG.byRow ? 2 * width : height) > IMAGE_BLOCK_PIXELS)
      return "image lines are too long"
  }

  private convertColumns(image: number, colours: Uint16Array, first: number, end: number): void {
    const { runtime, blockPixels } = this
    const { bytes } = runtime
    const [stride, pairs] = [runtime.u16(image + IMAGE.stride), runtime.u16(image + IMAGE.height) >> 1]
    let column = runtime.u32(image + IMAGE.pixels) + first * stride
    for (let x = first, out = 0; x < end; x++, column += stride) {
      for (let at = column; at < column + pairs; at++) {
        const pair = bytes[at]
        blockPixels[out++] = colours[pair & 15]
        blockPixels[out++] = colours[pair >> 4]
      }
    }
  }

  private convertRows(image: number, colours: Uint16Array, first: number, end: number): void {
    const { runtime, blockPixels } = this
    const [stride, width] = [runtime.u16(image + IMAGE.stride), runtime.u16(image + IMAGE.width)]
    const pixels = runtime.u32(image + IMAGE.pixels)
    for (let y = first, out = 0; y < end; y++) {
      for (let x = 0; x < width; x++) {
        blockPixels[out++] = colours[(runtime.bytes[pixels + x * stride + (y >> 1)] >> ((y & 1) * 4)) & 15]
      }
    }
  }

  /** Puts the calling fiber to sleep until `finish`. */
  private begin(context: number): boolean {
    const { runtime } = this
    if (this.busy || !this.hertz) {
      runtime.throwRangeError(context, "SPI busy")
      return false
    }
    const fiber = runtime.u32(context + CONTEXT.fiber)
    runtime.bytes[this.doneFlag] = 0
    runtime.bytes[fiber + FIBER.kind] = (runtime.bytes[fiber + FIBER.kind] & 0xf0) | FIBER_AWAITING
    runtime.setU32(fiber + FIBER.awaitedFlag, this.doneFlag)
    runtime.c.devs_fiber_sleep(fiber, -1)
    return (this.busy = true)
  }

  private finish(): void {
    this.busy = false
    this.runtime.bytes[this.doneFlag] = 1
  }

  private sendBlock(size: number, work: number, then: () => void): void {
    const { chip, clock, spiListeners } = this.hardware
    const stops = this.stops
    clock.charge(work)
    clock.stall(chip.driverMicros.spiTransfer)
    clock.at(clock.now() + (size * 8e6) / this.hertz, () => {
      if (stops !== this.stops) return
      const bytes = this.block.subarray(0, size)
      for (const listener of spiListeners) listener(bytes)
      this.afterBlock = then
    })
  }
}

/** RGB565 with the high byte first in memory. */
function wireColours(palette: Uint8Array): Uint16Array {
  const colours = new Uint16Array(COLOURS)
  for (let index = 0, at = 0; index < COLOURS; index++, at += 3) {
    const colour = ((palette[at] >> 3) << 11) | ((palette[at + 1] >> 2) << 5) | (palette[at + 2] >> 3)
    colours[index] = (colour >> 8) | (colour << 8)
  }
  return colours
}
