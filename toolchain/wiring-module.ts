import { connections } from "../wiring/connections"
import type { Wiring } from "../wiring/wiring"
import { VERSION } from "./paths"

const pin = (gpio: number | undefined): string => (gpio === undefined ? "undefined" : `ds.gpio(${gpio})`)
const pins = (gpios: number[]): string => `[${gpios.map(pin).join(", ")}]`

const PICO_CLOCK_PINS = [10, 14, 2, 6, 18, 22, 26]

function spareClockPin(wiring: Wiring): number {
  const spare = PICO_CLOCK_PINS.find((gpio) => !connections(wiring).some((wire) => wire.pin === gpio))
  if (spare !== undefined) return spare
  throw new Error(
    `A Pico with no LCD keeps time on an SPI clock: leave one of GP${PICO_CLOCK_PINS.join(", GP")} free`,
  )
}

/** The source of the module that devices/wiring.d.ts describes. */
export function wiringModule(wiring: Wiring): string {
  const { lcd, buttons, sonar, secondSonar, infrared, lamps, buzzer, targets = [] } = wiring
  const isEsp32 = wiring.runtime.startsWith("esp32")
  const buttonOrder = ["up", "down", "left", "right", "a", "b", "press"] as const
  const constants = {
    IS_ESP32: isEsp32,
    BOARD_NAME: JSON.stringify(wiring.name),
    FIRMWARE_VERSION: JSON.stringify(VERSION),
    HAS_LCD: lcd !== undefined,
    "LCD_DC: ds.IOPin": pin(lcd?.dc),
    "LCD_CS: ds.IOPin": pin(lcd?.cs),
    "LCD_RESET: ds.IOPin": pin(lcd?.reset),
    "LCD_BACKLIGHT: ds.IOPin": pin(lcd?.backlight),
    SPI_SCK_GPIO: lcd?.sck ?? (isEsp32 ? -1 : spareClockPin(wiring)),
    SPI_MOSI_GPIO: lcd?.mosi ?? -1,
    "BUTTONS: ds.InputPin[]": pins(buttons ? buttonOrder.map((name) => buttons[name]) : []),
    "LAMPS: ds.IOPin[]": pins(lamps ? [lamps.green, lamps.yellow, lamps.red] : []),
    "BUZZER: ds.Buzzer": buzzer === undefined ? "undefined" : `startBuzzer({ pin: ${pin(buzzer)} })`,
    HAS_SONAR: sonar !== undefined,
    "SONAR_TRIGGER: ds.IOPin": pin(sonar?.trigger),
    "SONAR_ECHO: ds.IOPin": pin(sonar?.echo),
    HAS_SECOND_SONAR: secondSonar !== undefined,
    SONARS_SHARE_TRIGGER: secondSonar !== undefined && secondSonar.trigger === sonar?.trigger,
    "SECOND_SONAR_TRIGGER: ds.IOPin": pin(secondSonar?.trigger),
    "SECOND_SONAR_ECHO: ds.IOPin": pin(secondSonar?.echo),
    HAS_INFRARED: infrared !== undefined,
    "INFRARED: ds.IOPin": pin(infrared),
    TARGET_COUNT: targets.length,
    "LDRS: ds.IOPin[]": pins(targets.map(({ ldr }) => ldr)),
    // The compiler names a server after its variable, so each needs one of its own.
    ...Object.fromEntries(
      targets.map(({ servo }, index) => [`servo${index}`, `startServo({ pin: ${pin(servo)} })`]),
    ),
    "SERVOS: ds.Servo[]": `[${targets.map((_, index) => `servo${index}`).join(", ")}]`,
  }
  return [
    `import * as ds from "@devicescript/core"`,
    `import "@devicescript/gpio"`,
    `import { startBuzzer, startServo } from "@devicescript/servers"`,
    ...Object.entries(constants).map(([name, value]) => `export const ${name} = ${value}`),
  ].join("\n")
}
