/** What is connected where, by GPIO number. A part that a build lacks is left out. */
export interface Wiring {
  name: string
  description: string
  /** The DeviceScript board whose stock runtime this build runs on. */
  runtime: "pico" | "pico_w" | "esp32_bare" | "esp32s3_bare"
  lcd?: { dc: number; cs: number; sck: number; mosi: number; reset?: number; backlight?: number }
  buttons?: { up: number; down: number; left: number; right: number; press: number; a: number; b: number }
  sonar?: { trigger: number; echo: number }
  /** For forward and back. It may share the first sonar's trigger. */
  secondSonar?: { trigger: number; echo: number }
  infrared?: number
  lamps?: { green: number; yellow: number; red: number }
  buzzer?: number
  targets?: { servo: number; ldr: number }[]
}
