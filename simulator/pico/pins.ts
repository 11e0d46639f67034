import type { RP2040 } from "rp2040js"
import type { Clock } from "./clock"
import { Pwm } from "./pwm"

const PIN_COUNT = 30
const FIRST_ADC_PIN = 26
const ADC_VOLTS = 3.3
const ADC_TOP = 4095
/** Pin 29 reads a third of the supply, which is how the runtime tells a Pico from a Pico W. */
const SUPPLY_SENSE = { pin: 29, volts: 5 / 3 }
const GPIO_INPUTS = 4
const PIN_FUNCTION_BLOCK = 0x40014
const PWM_BLOCK = 0x40050
const PWM_FUNCTION = 4
/** A new note takes several register writes. Parts hear only of their result. */
const PWM_SETTLE_NANOS = 40_000

type PwmListener = (periodMicros: number, highMicros: number) => void

class Pin {
  driven?: boolean
  volts: () => number | undefined = () => undefined
  level = false
  pulses = { periodMicros: 0, highMicros: 0 }
  readonly levelListeners: ((high: boolean) => void)[] = []
  readonly pwmListeners: PwmListener[] = []
}

/** What is wired to the chip. It outlasts a reset, which replaces the chip. */
export class Pins {
  readonly all = Array.from({ length: PIN_COUNT }, () => new Pin())
  private chip!: RP2040
  private pwm!: Pwm

  constructor(private readonly random: () => number) {
    this.all[SUPPLY_SENSE.pin].volts = () => SUPPLY_SENSE.volts
  }

  /** Returns the function to call after each write to a peripheral. */
  connect(chip: RP2040, clock: Clock): (address: number) => void {
    this.chip = chip
    this.pwm = chip.peripherals[PWM_BLOCK] = new Pwm(chip, "PWM")
    chip.gpio.forEach((gpio, pin) => gpio.addListener(() => this.refresh(pin)))

    const readGpio = chip.sio.readUint32.bind(chip.sio)
    chip.sio.readUint32 = (offset) => {
      // A voltage changes with no event, so an ADC pin that is read as a digital input is looked at afresh.
      for (let pin = FIRST_ADC_PIN; offset === GPIO_INPUTS && pin < PIN_COUNT; pin++) {
        if (chip.gpio[pin].inputEnable) this.refresh(pin)
      }
      return readGpio(offset)
    }

    const convert = chip.adc.onADCRead
    chip.adc.onADCRead = (channel) => {
      const volts = this.all[FIRST_ADC_PIN + channel]?.volts() ?? this.random() * ADC_VOLTS
      chip.adc.channelValues[channel] = Math.max(
        0,
        Math.min(ADC_TOP, Math.round((volts / ADC_VOLTS) * ADC_TOP)),
      )
      convert(channel)
    }

    this.all.forEach((_, pin) => this.refresh(pin))
    const settled = clock.createAlarm(() => this.reportPulses())
    settled.schedule(0)
    return (address) => {
      const block = (address >>> 14) << 2
      if (block === PWM_BLOCK || block === PIN_FUNCTION_BLOCK) settled.schedule(PWM_SETTLE_NANOS)
    }
  }

  drive(pin: number, high: boolean | undefined): void {
    this.all[pin].driven = high
    this.refresh(pin)
  }

  private refresh(index: number): void {
    const pin = this.all[index]
    const gpio = this.chip.gpio[index]
    const level = gpio.outputEnable && gpio.outputValue
    const floating = !gpio.pullupEnabled && !gpio.pulldownEnabled
    const pulled = floating ? this.random() < 0.5 : gpio.pullupEnabled
    const volts = pin.volts()
    const undriven = volts === undefined ? pulled : volts > ADC_VOLTS / 2
    gpio.setInputValue(gpio.outputEnable ? level : (pin.driven ?? undriven))
    if (level === pin.level) return
    pin.level = level
    for (const listener of pin.levelListeners) listener(level)
  }

  private reportPulses(): void {
    this.all.forEach((pin, index) => {
      const before = pin.pulses
      const connected = this.chip.gpio[index].functionSelect === PWM_FUNCTION
      const { periodMicros, highMicros } = connected ? this.pwm.pulsesOn(index) : { ...before, highMicros: 0 }
      if (highMicros === before.highMicros && (highMicros === 0 || periodMicros === before.periodMicros))
        return
      pin.pulses = { periodMicros, highMicros }
      for (const listener of pin.pwmListeners) listener(periodMicros, highMicros)
    })
  }
}
