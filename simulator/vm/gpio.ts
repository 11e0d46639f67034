// The natives behind `pin.setMode` and `pin.value`.
import { DRIVER_MICROS } from "./costs"
import type { Hardware } from "./hardware"
import { CONTEXT, PIN } from "./layout"
import type { Runtime } from "./runtime"

const MODE = { off: 0, input: 1, analog: 3, baseMask: 0x0f, high: 0x10 }
const VALID_MODES = [0x00, 0x10, 0x20, 0x01, 0x11, 0x21, 0x02, 0x12, 0x22, MODE.analog]

export function installGpio(runtime: Runtime, { chip, clock, pins }: Hardware): void {
  const { bytes, c } = runtime

  function findEntry(context: number, self: number): number | undefined {
    const table = runtime.u32(context + CONTEXT.pins)
    const end = table + bytes[context + CONTEXT.pinCount] * PIN.size
    for (let entry = table; entry < end; entry += PIN.size)
      if (runtime.u32(entry) === runtime.u32(self)) return entry
    runtime.throwRangeError(context, "Expecting GPIO")
  }

  runtime.hook({
    meth1_GPIO_setMode(context) {
      const entry = findEntry(context, runtime.argument(context, -1))
      if (!entry) return
      const gpio = bytes[entry + PIN.gpio]
      const mode = c.devs_arg_int(context, 0)
      if (!VALID_MODES.includes(mode)) return runtime.throwRangeError(context, "Expecting mode")
      if (mode === MODE.analog && !chip.analog.includes(gpio)) {
        return runtime.throwRangeError(context, "Expecting analog pin")
      }
      clock.charge(DRIVER_MICROS.pinMode)
      bytes[entry + PIN.mode] = mode
      pins[gpio].setLevel((mode & MODE.high) !== 0)
    },

    prop_GPIO_value(result, context, self) {
      const entry = findEntry(context, self)
      const mode = entry ? bytes[entry + PIN.mode] : MODE.off
      const gpio = entry ? bytes[entry + PIN.gpio] : 0
      const pin = pins[gpio]
      if ((mode & MODE.baseMask) === MODE.input) {
        clock.charge(DRIVER_MICROS.digitalRead)
        const pull =
          mode === MODE.input || chip.inputOnly.includes(gpio) ? undefined : (mode & MODE.high) !== 0
        c.devs_value_from_int(result, Number(pin.readDigital(pull)))
      } else if (mode === MODE.analog) {
        clock.charge(DRIVER_MICROS.analogRead)
        clock.stall(chip.driverMicros.analogRead)
        c.devs_value_from_double(result, pin.readAnalog())
      } else {
        // All bits zero is `undefined`.
        runtime.view.setBigUint64(result, 0n)
      }
    },
  })
}
