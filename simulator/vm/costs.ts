// What work costs on an RP2040 at 125 MHz. The VM is the board's own C compiled to WebAssembly, so it is
// metered by instruction: lookups, allocation, garbage collection and drawing all cost what they really do.
// The figures are fitted to the emulated Pico's frame times, and tests/pico/frame-times.test.ts holds them there.

/** Nanoseconds for one WebAssembly instruction of each kind. */
export const INSTRUCTION_NANOS = {
  /** Reading or writing a local, and constants: mostly registers on the board. */
  move: 0,
  arithmetic: 9,
  memory: 19,
  branch: 19,
  /** Stands for the prologue and for the misses of the flash cache, which come with jumping about. */
  call: 380,
  divide: 200,
  /** The chip has no floating-point unit. */
  float: 600,
}

/** Multiplies the cost of the named C functions. The first match counts. */
export const FUNCTION_FACTORS: [name: RegExp, factor: number][] = [
  // Only the WebAssembly build has these.
  [
    /^(flush_dmesg|jd_dmesg_read|app_print_dmesg|app_process|tx_process|jd_tcpsock_process|jd_em_|__pthread|flash_)/,
    0,
  ],
  // The interpreter and the pixel loops run so often that they stay in the flash cache.
  [/^(devs_vm_|expr|stmt)/, 1],
  [/^(drawImageCore|fill_rect)$/, 1.15],
  [/^(devs_gc|scan_|find_free_block|jd_gc_)/, 1.7],
  [/./, 1.5],
]

export const NANOS_PER_BYTE = { memset: 5.5, memcpy: 13 }

/** Microseconds for the work that the simulator does in place of the board's drivers. */
export const DRIVER_MICROS = {
  pinMode: 8,
  digitalRead: 4,
  analogRead: 8,
  spiConfigure: 100,
  spiStart: 10,
  /** Between two blocks of an image, besides converting the pixels. */
  spiBlock: 30,
  spiPixel: 0.09,
  pwmChange: 20,
  usbByte: 0.5,
}

/** Microseconds for which the flash chip stalls the processor, whichever that is. */
export const FLASH_MICROS = { program: 400, eraseSector: 45_000 }
