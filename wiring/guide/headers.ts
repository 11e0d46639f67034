import type { Chip } from "../chips"

/** A development board seen from above. A number is a GPIO; each column runs from top to bottom. */
export interface Header {
  title: string
  colour: string
  usbAtTop: boolean
  left: (number | string)[]
  right: (number | string)[]
}

const column = (pins: string): (number | string)[] =>
  pins.split(" ").map((pin) => (/^\d+$/.test(pin) ? Number(pin) : pin))

export const HEADERS: Record<Chip["family"], Header> = {
  rp2040: {
    title: "Pico",
    colour: "#17794a",
    usbAtTop: true,
    left: column("0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15"),
    right: column("VBUS VSYS GND 3V3_EN 3V3 VREF 28 AGND 27 26 RUN 22 GND 21 20 19 18 GND 17 16"),
  },
  esp32: {
    title: "ESP32-DevKitC",
    colour: "#22262e",
    usbAtTop: false,
    left: column("3V3 EN 36 39 34 35 32 33 25 26 27 14 12 GND 13 D2 D3 CMD 5V"),
    right: column("GND 23 22 TX RX 21 GND 19 18 5 17 16 4 0 2 15 D1 D0 CLK"),
  },
  esp32s3: {
    title: "ESP32-S3-DevKitC-1",
    colour: "#22262e",
    usbAtTop: false,
    left: column("3V3 3V3 RST 4 5 6 7 15 16 17 18 8 3 46 9 10 11 12 13 14 5V GND"),
    right: column("GND TX RX 1 2 42 41 40 39 38 37 36 35 0 45 48 47 21 20 19 GND GND"),
  },
}
