import { CHIPS } from "../chips"
import { connections, type Connection } from "../connections"
import type { Wiring } from "../wiring"

/** One thing in a chain of things wired in series. */
export interface Link {
  kind: "pin" | "supply" | "ground" | "terminal" | "component"
  text: string
}

export interface Circuit {
  part: string
  note: string
  chains: Link[][]
}

const terminal = (text: string): Link => ({ kind: "terminal", text })
const component = (text: string): Link => ({ kind: "component", text })
const supply = (text: string): Link => ({ kind: "supply", text })
const GROUND: Link = { kind: "ground", text: "GND" }

export const pinName = ({ runtime }: Wiring, pin: number): string => `${CHIPS[runtime].pinPrefix}${pin}`

/** What lies between a pin and its part. */
export function chainOf(wiring: Wiring, { part, signal, pin: number, need }: Connection): Link[] {
  const pin: Link = { kind: "pin", text: pinName(wiring, number) }
  if (need === "pull-up") return [pin, component(`${signal} switch`), GROUND]
  if (part === "Lamps") return [pin, component("330 Ω"), component(`+ ${signal} LED`), GROUND]
  if (part === "Buzzer") return [pin, component("100 Ω"), component("piezo"), GROUND]
  if (signal === "echo") return [terminal("echo"), component("1 kΩ"), pin, component("2 kΩ"), GROUND]
  if (signal === "LDR") return [supply("3V3"), component("LDR"), pin, component("10 kΩ"), GROUND]
  return [pin, terminal(signal === "servo" ? "servo signal" : signal)]
}

function powerOf(wiring: Wiring, part: string): Omit<Circuit, "part"> {
  const powered = (source: string, load: string): Link[] => [supply(source), component(load), GROUND]
  if (part === "LCD") {
    const unwired = [
      ...(wiring.lcd?.reset === undefined ? [[supply("3V3"), terminal("reset")]] : []),
      ...(wiring.lcd?.backlight === undefined ? [[supply("3V3"), terminal("backlight")]] : []),
    ]
    return { note: "ST7789, 240×135", chains: [...unwired, powered("3V3", "LCD")] }
  }
  if (part.endsWith("sonar")) return { note: "HC-SR04; its echo is 5 V", chains: [powered("5 V", "sonar")] }
  if (part.startsWith("Infrared")) return { note: "Sharp GP2Y0A41SK0F", chains: [powered("5 V", "sensor")] }
  if (part.startsWith("Target")) return { note: "SG90 and GL5528", chains: [powered("own 5 V", "servo")] }
  return { note: part === "Buzzer" ? "passive" : "", chains: [] }
}

/** A Pico's LCD, stick and buttons are one plug-on board, so long as they are on its pins. */
export function pluggedOnParts(wiring: Wiring): string[] {
  const parts = ["LCD", "Stick", "Buttons"]
  const { lcd, buttons } = wiring
  const pins = [lcd?.dc, lcd?.cs, lcd?.sck, lcd?.mosi, lcd?.reset, lcd?.backlight]
  const keys = [
    buttons?.up,
    buttons?.down,
    buttons?.left,
    buttons?.right,
    buttons?.press,
    buttons?.a,
    buttons?.b,
  ]
  const fits = [...pins, ...keys].join() === "8,9,10,11,12,13,2,18,16,20,3,15,17"
  return fits && CHIPS[wiring.runtime].family === "rp2040" ? parts : []
}

/** The parts that have to be wired by hand. */
export function circuits(wiring: Wiring): Circuit[] {
  const wires = connections(wiring).filter(({ part }) => !pluggedOnParts(wiring).includes(part))
  return [...new Set(wires.map(({ part }) => part))].map((part) => {
    const { note, chains } = powerOf(wiring, part)
    const signals = wires.filter((wire) => wire.part === part).map((wire) => chainOf(wiring, wire))
    return { part, note, chains: [...signals, ...chains] }
  })
}
