// The buzzer and servo servers that a board's runtime has and the VM lacks. They join the VM's own device.
import { viewOf } from "../../link/jacdac"
import type { Clock } from "./clock"
import { DRIVER_MICROS } from "./costs"
import type { Hardware } from "./hardware"
import { PACKET, SERVICE } from "./layout"
import type { Pin } from "./pins"
import type { Runtime } from "./runtime"

interface Server {
  serviceClass: number
  /** By register code, each as its bytes. */
  registers: Record<number, DataView>
  written?(): void
  /** Returns whether it knows the command. */
  command?(code: number, data: DataView): boolean
  /** Runs in each pass of the main loop. */
  process?(): void
}

type Setting = (key: string, fallback: number) => number

const COMMAND = { kindMask: 0xf000, get: 0x1000, set: 0x2000, codeMask: 0x0fff }
const FIRST_PROGRAM_SERVER = 0x40

const register = (size: number, value: number): DataView =>
  viewOf(new Uint8Array(Int32Array.of(value).buffer).slice(0, size))
const clamp = (value: number, lowest: number, highest: number): number =>
  Math.min(Math.max(value, lowest), highest)

function buzzer(pin: Pin, clock: Clock): Server {
  const PLAY_TONE = 0x80
  const volume = register(1, 255)
  let tone = { period: 0, endMicros: 0 }
  return {
    serviceClass: 0x1b57b1d7,
    registers: { 0x01: volume },
    command(code, data) {
      if (code !== PLAY_TONE || data.byteLength < 6) return code === PLAY_TONE
      const [period, duty, millis] = [0, 2, 4].map((at) => data.getUint16(at, true))
      tone = { period, endMicros: clock.charge(DRIVER_MICROS.pwmChange) + millis * 1000 }
      // The runtime makes the duty the low part of the wave.
      pin.setPwm(period, Math.max(period - ((duty * volume.getUint8(0)) >> 8), 0))
      return true
    },
    process() {
      if (tone.period === 0 || clock.now() < tone.endMicros) return
      pin.setPwm(tone.period, 0)
      tone.period = 0
    },
  }
}

function servo(pin: Pin, clock: Clock, setting: Setting): Server {
  const PERIOD_MICROS = 20_000
  const [enabled, angle, offset] = [register(1, 0), register(4, 0), register(4, 0)]
  const angles = [register(4, setting("minAngle", -90) << 16), register(4, setting("maxAngle", 90) << 16)]
  const pulses = [register(2, setting("minPulse", 2500)), register(2, setting("maxPulse", 600))]
  return {
    serviceClass: 0x12fc9103,
    registers: {
      0x01: enabled,
      0x02: angle,
      0x81: offset,
      0x110: angles[0],
      0x111: angles[1],
      0x83: pulses[0],
      0x85: pulses[1],
    },
    written() {
      const [minAngle, maxAngle] = angles.map((limit) => limit.getInt32(0, true))
      const [minPulse, maxPulse] = pulses.map((limit) => limit.getUint16(0, true))
      const aim = clamp(angle.getInt32(0, true) + offset.getInt32(0, true), minAngle, maxAngle)
      const pulse = minPulse + Math.trunc(((aim - minAngle) * (maxPulse - minPulse)) / (maxAngle - minAngle))
      clock.charge(DRIVER_MICROS.pwmChange)
      pin.setPwm(PERIOD_MICROS, enabled.getUint8(0) ? pulse : 0)
    },
  }
}

/** Starts the servers that the program's configuration asks for, when the runtime boots. */
export function installServers(runtime: Runtime, { clock, pins }: Hardware): void {
  const { c, bytes } = runtime
  const servers = new Map<number, Server>()

  function add(server: Server): void {
    const callbacks = [
      runtime.functionPointer("wsskhealth_process"),
      runtime.functionPointer("wsskhealth_handle_packet"),
    ]
    const description = Uint32Array.of(server.serviceClass, SERVICE.size, ...callbacks)
    servers.set(c.jd_allocate_service(runtime.store(new Uint8Array(description.buffer))), server)
  }

  runtime.hook({
    jd_srvcfg_run() {
      for (let index = FIRST_PROGRAM_SERVER; ; index++) {
        const key = (name: string): number => runtime.scratchText(String.fromCharCode(0x80 + index) + name)
        const service = c.dcfg_get_string(key("service"), 0)
        if (!service) return
        const [kind] = runtime.text(service).split(":")
        const pin = pins[c.dcfg_get_pin(key("pin"))]
        if (kind === "buzzer") add(buzzer(pin, clock))
        else if (kind === "servo")
          add(servo(pin, clock, (name, fallback) => c.dcfg_get_i32(key(name), fallback)))
        else throw new Error(`The virtual board has no "${kind}" server, only "buzzer" and "servo".`)
      }
    },

    wsskhealth_process: (state) => servers.get(state)!.process?.(),

    wsskhealth_handle_packet(state, packet) {
      const server = servers.get(state)!
      const command = runtime.u16(packet + PACKET.command)
      const data = bytes.subarray(packet + PACKET.data, packet + PACKET.data + bytes[packet + PACKET.size])
      const kind = command & COMMAND.kindMask
      const value = server.registers[command & COMMAND.codeMask]
      if (value && kind === COMMAND.set) {
        new Uint8Array(value.buffer).fill(0).set(data.subarray(0, value.byteLength))
        server.written?.()
      } else if (value && kind === COMMAND.get) {
        bytes.set(new Uint8Array(value.buffer), runtime.scratch)
        c.jd_send(bytes[state + SERVICE.index], command, runtime.scratch, value.byteLength)
      } else if (!server.command?.(command, viewOf(data))) {
        c.jd_send_not_implemented(packet)
      }
    },
  })
}
