// The build writes this module from the chosen file in boards/. The HAS_ flags are constants, so code
// under a false one costs no bytes. The pins of a part that the build lacks are undefined.
import { Buzzer, InputPin, IOPin, Servo } from "@devicescript/core"

export const IS_ESP32: boolean
export const BOARD_NAME: string
export const FIRMWARE_VERSION: string

export const HAS_LCD: boolean
export const LCD_DC: IOPin
export const LCD_CS: IOPin
export const LCD_RESET: IOPin
export const LCD_BACKLIGHT: IOPin
/** A Pico with no LCD still clocks a spare pin, to keep time. -1 is no pin. */
export const SPI_SCK_GPIO: number
export const SPI_MOSI_GPIO: number

/** In the order of the `Button` bits. */
export const BUTTONS: InputPin[]
/** In the order of the `Lamp` bits. */
export const LAMPS: IOPin[]
export const BUZZER: Buzzer

export const HAS_SONAR: boolean
export const SONAR_TRIGGER: IOPin
export const SONAR_ECHO: IOPin
export const HAS_SECOND_SONAR: boolean
export const SONARS_SHARE_TRIGGER: boolean
export const SECOND_SONAR_TRIGGER: IOPin
export const SECOND_SONAR_ECHO: IOPin
export const HAS_INFRARED: boolean
export const INFRARED: IOPin

export const TARGET_COUNT: number
export const SERVOS: Servo[]
export const LDRS: IOPin[]
