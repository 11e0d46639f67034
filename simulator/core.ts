import type { Port } from "../link/port"

/**
 * A chip, seen from its pins. Simulated parts know nothing else, so they fit either core.
 * Times are microseconds since power-on; pins are GPIO numbers.
 */
export interface Core {
  now(): number
  runUntil(micros: number): void
  /** Runs `action` once the clock reaches `micros`, before the firmware can next read a pin. */
  at(micros: number, action: () => void): void

  /** Drives an input from outside. `undefined` lets go, and the pin follows its pull resistor. */
  drive(pin: number, high: boolean | undefined): void
  /** `read` gives the volts on an ADC pin at the moment of a conversion; `undefined` is a floating pin. */
  supplyAnalog(pin: number, read: () => number | undefined): void

  /** The level that the firmware puts on an output. */
  level(pin: number): boolean
  onLevel(pin: number, listener: (high: boolean) => void): void
  /** Reports each change of a PWM output. A `highMicros` of 0 means that the pulses have stopped. */
  onPwm(pin: number, listener: (periodMicros: number, highMicros: number) => void): void
  /** Reports bytes as they finish leaving MOSI. The array is valid only during the call. */
  onSpi(listener: (bytes: Uint8Array) => void): void

  /** The time so far in which the chip neither computed nor sent to the LCD. */
  readonly idleMicros: number

  /** The laptop's end of the USB cable, with the real byte framing. */
  readonly usb: Port
  /** Reports each line that the program prints, and the runtime's crash reports. */
  onLog(listener: (line: string) => void): void
  /** A copy of the flash store. Give it to a new core of the same kind to switch the board off and on. */
  flashStore(): Uint8Array
}
