import { type RP2040, USBCDC } from "rp2040js"
import { frameReader, wrapFrame } from "../../link/framing"
import { broadcast, encodeFrame } from "../../link/jacdac"
import type { Port } from "../../link/port"
import type { Alarm, Clock } from "./clock"

const USB_FRAME_NANOS = 1e6
const FULL_PACKET_MICROS = 53
/** In the USB controller's memory: the word with which the chip offers the laptop a packet of serial data. */
const SERIAL_IN_CONTROL = 0x90
/** The runtime keeps its log to itself until the USB bridge has had a command. This one starts no frames. */
const ENABLE_LOG = wrapFrame(encodeFrame(broadcast(0x18f61a4a, 0x83)))

/** A laptop that has enumerated the board and raised DTR. It stays plugged in across resets. */
export class UsbCable implements Port {
  private readonly listeners = new Set<(bytes: Uint8Array) => void>()
  private unsent: number[] = []
  private nextFrame?: Alarm
  private reading = true
  private takeOffered?: () => void

  plugInto(chip: RP2040, clock: Clock): void {
    const cdc = new USBCDC(chip.usbCtrl)
    chip.usbCtrl.readDelayMicroseconds = FULL_PACKET_MICROS
    cdc.onSerialData = (bytes) => [...this.listeners].forEach((listener) => listener(bytes))
    const offer = chip.usbCtrl.DPRAMUpdated.bind(chip.usbCtrl)
    chip.usbCtrl.DPRAMUpdated = (offset, value) => {
      if (this.reading || offset !== SERIAL_IN_CONTROL) offer(offset, value)
      else this.takeOffered = () => offer(offset, value)
    }
    this.takeOffered = undefined
    this.unsent = []
    this.nextFrame = clock.createAlarm(() => {
      const bytes = this.unsent.splice(0, cdc.txFIFO.size - cdc.txFIFO.itemCount)
      // sendSerialByte starts a packet at once, so only the last byte goes that way.
      bytes.forEach((byte, index) =>
        index < bytes.length - 1 ? cdc.txFIFO.push(byte) : cdc.sendSerialByte(byte),
      )
      if (this.unsent.length > 0) this.nextFrame?.schedule(USB_FRAME_NANOS)
    })
    this.write(ENABLE_LOG)
  }

  /** A laptop that is not reading, because its page hangs or it sleeps, lets the board's buffers fill. */
  setReading(reading: boolean): void {
    this.reading = reading
    if (!reading) return
    this.takeOffered?.()
    this.takeOffered = undefined
  }

  onLog(listener: (line: string) => void): void {
    let unfinished = ""
    const text = (more: string): void => {
      const lines = (unfinished + more).split("\n")
      unfinished = lines.pop() ?? ""
      // The runtime marks the program's lines with ">" or "?", and errors with "!".
      for (const line of lines) if (/^[>?!] /.test(line)) listener(line.replace(/^> /, ""))
    }
    this.onData(frameReader({ frame: () => {}, text }))
  }

  write(bytes: Uint8Array): void {
    if (this.unsent.length === 0) this.nextFrame?.schedule(USB_FRAME_NANOS / 2)
    for (const byte of bytes) this.unsent.push(byte)
  }

  onData(listener: (bytes: Uint8Array) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }
}
