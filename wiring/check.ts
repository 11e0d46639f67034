import { CHIPS, type Chip } from "./chips"
import { connections, type Connection } from "./connections"
import type { Wiring } from "./wiring"

/** The runtime gives each PWM pin one of the four LEDC timers, and panics when it has none left. */
const ESP32_PWM_PINS = 4

const nameOf = ({ part, signal }: Connection): string => `${part} ${signal}`

function pairs<T>(items: T[]): [T, T][] {
  return items.flatMap((first, index) => items.slice(index + 1).map((second): [T, T] => [first, second]))
}

function pinProblem(chip: Chip, { pin, need }: Connection): string | undefined {
  const reservation = chip.reserved.find(({ pins }) => pins.includes(pin))
  const listed = (pins: number[]): string => pins.filter((other) => chip.pins.includes(other)).join(", ")
  if (reservation) return `is reserved for ${reservation.purpose}`
  if (!chip.pins.includes(pin)) return `the ${chip.title} does not have (use ${listed(chip.pins)})`
  if (need === "analog" && !chip.analog.includes(pin)) return `has no ADC (use ${listed(chip.analog)})`
  if (!chip.inputOnly.includes(pin)) return undefined
  if (need === "pull-up") return "is input-only and has no pull-up resistor"
  if (need === "output" || need === "pwm") return "is input-only"
  return undefined
}

function sharedPins(chip: Chip, wires: Connection[]): string[] {
  return pairs(wires)
    .filter(([a, b]) => a.pin === b.pin && !(a.signal === "trigger" && b.signal === "trigger"))
    .map(([a, b]) => `${chip.pinPrefix}${a.pin} is used twice: by ${nameOf(a)} and by ${nameOf(b)}`)
}

function pwmProblems(chip: Chip, wires: Connection[]): string[] {
  const pwm = wires.filter(({ need }) => need === "pwm")
  if (chip.family !== "rp2040") {
    return pwm
      .slice(ESP32_PWM_PINS)
      .map((wire) => `${nameOf(wire)} needs a fifth PWM pin, and an ${chip.title} can drive only four`)
  }
  const slice = ({ pin }: Connection): number => (pin >> 1) & 7
  return pairs(pwm)
    .filter(([a, b]) => a.pin !== b.pin && slice(a) === slice(b))
    .map(
      ([a, b]) =>
        `${nameOf(a)} (GP${a.pin}) and ${nameOf(b)} (GP${b.pin}) share PWM slice ${slice(a)}, so starting one stops the other`,
    )
}

function spiProblems(chip: Chip, { sck, mosi }: NonNullable<Wiring["lcd"]>): string[] {
  if (chip.family === "esp32" && (sck !== 14 || mosi !== 13)) {
    return ["the LCD needs SCK on GPIO14 and MOSI on GPIO13: other pins cannot carry its 40 MHz SPI clock"]
  }
  const controller = (pin: number): number => (pin >> 3) & 1
  if (chip.family === "rp2040" && (sck % 4 !== 2 || mosi % 4 !== 3 || controller(sck) !== controller(mosi))) {
    return [
      `the LCD's SCK (GP${sck}) and MOSI (GP${mosi}) are not the pins of one SPI controller ` +
        "(SPI0: SCK 2, 6, 18 or 22 with MOSI 3, 7 or 19; SPI1: SCK 10, 14 or 26 with MOSI 11, 15 or 27)",
    ]
  }
  return []
}

function partProblems({ sonar, secondSonar, infrared, targets = [] }: Wiring): string[] {
  const problems: string[] = []
  if (sonar && infrared !== undefined) problems.push("both sonar and infrared would steer: keep one")
  if (secondSonar && !sonar) problems.push("secondSonar needs a sonar beside it")
  if (targets.length > 3) problems.push(`the gallery has three targets at most, not ${targets.length}`)
  return problems
}

/** Every reason why a wiring cannot work; none for a good one. */
export function wiringProblems(wiring: Wiring): string[] {
  const chip = CHIPS[wiring.runtime]
  const wires = connections(wiring)
  return [
    ...wires.flatMap((wire) => {
      const problem = pinProblem(chip, wire)
      return problem ? [`${nameOf(wire)} is on ${chip.pinPrefix}${wire.pin}, which ${problem}`] : []
    }),
    ...sharedPins(chip, wires),
    ...pwmProblems(chip, wires),
    ...(wiring.lcd ? spiProblems(chip, wiring.lcd) : []),
    ...partProblems(wiring),
  ]
}
