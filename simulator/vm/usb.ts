import { frameReader, wrapFrame } from "../../link/framing"
import { decodeFrame, ENABLE_PACKETS, encodeFrame, FrameFlag } from "../../link/jacdac"
import type { Port } from "../../link/port"
import type { Clock } from "./clock"
import { DRIVER_MICROS } from "./costs"

/** The laptop polls once in each USB frame. */
const POLL_MICROS = 1000
const BRIDGE_SERVICE = ENABLE_PACKETS.device.slice(0, 8)
const DISABLE_PACKETS = ENABLE_PACKETS.command - 1

/** The cable, and the runtime's bridge between it and the Jacdac bus. */
export class Usb implements Port {
  /** Frames that the runtime has yet to take. */
  readonly inbox: Uint8Array[] = []
  private forwarding = false
  private readonly listeners = new Set<(bytes: Uint8Array) => void>()
  private readonly read = frameReader({ frame: (frame) => this.receive(frame) })

  constructor(private readonly clock: Clock) {}

  write(bytes: Uint8Array): void {
    this.read(bytes)
  }

  onData(listener: (bytes: Uint8Array) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  sendFrame(frame: Uint8Array): void {
    if (!this.forwarding) return
    this.clock.charge(frame.length * DRIVER_MICROS.usbByte)
    this.send(wrapFrame(frame))
  }

  sendLine(line: string): void {
    if (this.listeners.size > 0) this.send(new TextEncoder().encode(`${line}\n`))
  }

  reset(): void {
    this.forwarding = false
    this.inbox.length = 0
  }

  private receive(frame: Uint8Array): void {
    const [packet] = decodeFrame(frame)
    if (!packet) return
    if (!(packet.flags & FrameFlag.Broadcast && packet.device.startsWith(BRIDGE_SERVICE)))
      return void this.inbox.push(frame)
    if (packet.command === ENABLE_PACKETS.command) this.forwarding = true
    if (packet.command === DISABLE_PACKETS) this.forwarding = false
    this.send(wrapFrame(encodeFrame({ ...ENABLE_PACKETS, serviceIndex: 0, command: packet.command })))
  }

  private send(bytes: Uint8Array): void {
    const nextPoll = (Math.floor(this.clock.now() / POLL_MICROS) + 1) * POLL_MICROS
    this.clock.at(nextPoll, () => this.listeners.forEach((listener) => listener(bytes)))
  }
}
