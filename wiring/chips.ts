import type { Wiring } from "./wiring"

/** What a stock DeviceScript runtime lets a program do with its pins. */
export interface Chip {
  family: "rp2040" | "esp32" | "esp32s3"
  title: string
  /** What the board's silk screen puts before a GPIO number. */
  pinPrefix: string
  /** The pins in the runtime's board configuration; `gpio(n)` finds no others. */
  pins: number[]
  analog: number[]
  /** These also lack pull resistors. */
  inputOnly: number[]
  /** Why a pin that the chip has is out of bounds. */
  reserved: { pins: number[]; purpose: string }[]
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index)

const rp2040 = {
  family: "rp2040" as const,
  pinPrefix: "GP",
  pins: [...range(0, 22), 26, 27, 28],
  analog: [26, 27, 28],
  inputOnly: [],
}

export const CHIPS: Record<Wiring["runtime"], Chip> = {
  pico: {
    ...rp2040,
    title: "Raspberry Pi Pico",
    reserved: [
      { pins: [23, 24, 29], purpose: "the power supply" },
      { pins: [25], purpose: "the status LED" },
    ],
  },
  pico_w: {
    ...rp2040,
    title: "Raspberry Pi Pico W",
    reserved: [{ pins: [23, 24, 25, 29], purpose: "the Wi-Fi chip" }],
  },
  esp32_bare: {
    family: "esp32",
    title: "ESP32",
    pinPrefix: "GPIO",
    pins: [4, 13, 14, 18, 19, 21, 22, 23, 25, 26, 27, 32, 33, 34, 35, 36, 39],
    analog: range(32, 39),
    inputOnly: range(34, 39),
    reserved: [
      { pins: [0, 2, 5, 12, 15], purpose: "choosing the boot mode" },
      { pins: [1, 3], purpose: "the USB serial port" },
      { pins: range(6, 11), purpose: "the flash chip" },
      { pins: [16, 17], purpose: "PSRAM" },
    ],
  },
  esp32s3_bare: {
    family: "esp32s3",
    title: "ESP32-S3",
    pinPrefix: "GPIO",
    pins: [...range(0, 18), 21, 33, 34, ...range(38, 42), ...range(44, 48)],
    analog: range(1, 10),
    inputOnly: [],
    reserved: [
      { pins: [19, 20], purpose: "USB" },
      { pins: [...range(26, 32), 35, 36, 37], purpose: "flash and PSRAM" },
      { pins: [43], purpose: "the runtime's log" },
    ],
  },
}
