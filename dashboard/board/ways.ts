// The two ways from a page to a board's serial port.
import { SerialPort as CdcPort } from "web-serial-polyfill"
import type { SerialDevice } from "../../flash/serial-device"
import { recall, remember } from "../preferences"

export interface Way {
  name: "Web Serial" | "WebUSB"
  /** Fires "connect" when a board that the user has allowed is plugged in. */
  events: EventTarget
  pick(): Promise<SerialDevice>
  allowed(): Promise<SerialDevice[]>
}

/** Raspberry Pi and Espressif, then the makers of the bridges on ESP32 boards: Silicon Labs, WCH and FTDI. */
const VENDORS = [0x2e8a, 0x303a, 0x10c4, 0x1a86, 0x0403]
const CDC_CONTROL_CLASS = 2

function webSerial(serial: Serial): Way {
  return {
    name: "Web Serial",
    events: serial,
    pick: () => serial.requestPort({ filters: VENDORS.map((usbVendorId) => ({ usbVendorId })) }),
    allowed: () => serial.getPorts(),
  }
}

function webUsb(usb: USB): Way {
  const filters = VENDORS.map((vendorId) => ({ vendorId, classCode: CDC_CONTROL_CLASS }))
  const isSerial = ({ configurations }: USBDevice): boolean =>
    configurations[0]?.interfaces.some(({ alternates }) => alternates[0].interfaceClass === CDC_CONTROL_CLASS)
  return {
    name: "WebUSB",
    events: usb,
    pick: async () => new CdcPort(await usb.requestDevice({ filters })),
    allowed: async () => (await usb.getDevices()).filter(isSerial).map((device) => new CdcPort(device)),
  }
}

function availableWays(): Way[] {
  const { serial, usb } = navigator as Partial<Navigator>
  const ways = [serial && webSerial(serial), usb && webUsb(usb)].filter((way) => !!way)
  // A desktop's own driver holds the port, which shuts WebUSB out. Android has no such driver.
  return /Android/.test(navigator.userAgent) ? ways.reverse() : ways
}

/** What this browser has, the likeliest to work first. */
export const ways = availableWays()

/** The way that last reached a board from this browser, or else the likeliest. */
export const bestWay = (): Way | undefined =>
  ways.find(({ name }) => name === recall<string>("way", "")) ?? ways[0]

export const rememberWay = ({ name }: Way): void => remember("way", name)

export const wasCancelled = (error: unknown): boolean =>
  error instanceof Error && error.name === "NotFoundError"
