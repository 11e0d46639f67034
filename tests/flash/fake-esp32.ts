// An ESP32 development board as a flasher sees it: the auto-reset circuit, the ROM's serial protocol, and the
// stub loader that takes over once it has been uploaded.
import { createHash } from "node:crypto"
import { constants, inflateSync } from "node:zlib"
import { words } from "../../flash/bytes"

const END = 0xc0
const ESCAPE = 0xdb
const SECTOR = 4096
const UNSUPPORTED = 0x05
const Op = {
  memBegin: 0x05,
  memEnd: 0x06,
  memData: 0x07,
  sync: 0x08,
  readRegister: 0x0a,
  changeBaud: 0x0f,
  deflateBegin: 0x10,
  deflateData: 0x11,
  deflateEnd: 0x12,
  securityInfo: 0x14,
  readFlash: 0xd2,
}

/** The chip's magic number, and the two eFuse words with the MAC address 24:6f:28:aa:bb:cc. */
const REGISTERS = {
  esp32: { 0x40001000: 0x00f01d83, 0x3ff5a004: 0x28aabbcc, 0x3ff5a008: 0x246f },
  esp32s3: { 0x40001000: 9, 0x60007044: 0x28aabbcc, 0x60007048: 0x246f },
}
export const FAKE_ESP32_ID = "fe246f28aabbccff"

export class FakeEsp32 {
  flash = new Uint8Array(2 * 1024 * 1024).fill(0xff)
  mode: "program" | "rom" | "stub" = "program"
  /** How often the chip has come out of reset into its program. */
  boots = 0
  isOpen = false
  readable = null
  writable = null

  /** Faults to set. */
  autoReset = true
  openError?: Error
  unplugAtAddress = Infinity
  stuckAddress?: number

  private lines = { dtr: false, rts: false }
  private baud = { host: 0, chip: 115200 }
  private receiver?: ReadableStreamDefaultController
  private packet: number[] = []
  private escaped = false
  private uploaded = 0
  private writing?: { address: number; size: number; blocks: Buffer[] }
  private reading?: { rest: Uint8Array; blockSize: number; digest: Uint8Array }

  constructor(readonly chip: keyof typeof REGISTERS) {}

  getInfo() {
    return { usbVendorId: 0x10c4, usbProductId: 0xea60 }
  }

  async open({ baudRate }) {
    if (this.openError) throw this.openError
    if (this.isOpen) throw new Error("The port is already open.")
    this.isOpen = true
    this.baud.host = baudRate
    this.readable = new ReadableStream({
      start: (controller) => void (this.receiver = controller),
      cancel: () => (this.receiver = undefined),
    })
    this.writable = new WritableStream({ write: (bytes) => this.receive(bytes) })
  }

  async close() {
    this.isOpen = false
    this.readable = this.writable = this.receiver = null
  }

  /** RTS alone holds EN low. DTR alone holds GPIO0 low, which picks the bootloader as EN rises. */
  async setSignals({ dataTerminalReady: dtr = this.lines.dtr, requestToSend: rts = this.lines.rts }) {
    const wasHeld = this.lines.rts && !this.lines.dtr
    this.lines = { dtr, rts }
    if (!this.autoReset || !wasHeld || (rts && !dtr)) return
    this.mode = dtr && !rts ? "rom" : "program"
    this.baud.chip = 115200
    this.uploaded = 0
    this.reading = undefined
    if (this.mode === "program") this.boots++
    this.receiver?.enqueue(Buffer.from("rst:0x1 (POWERON_RESET),boot:0x3\r\n"))
  }

  private receive(bytes: Uint8Array) {
    if (this.mode === "program" || this.baud.host !== this.baud.chip) return
    for (const byte of bytes) {
      if (byte === END && this.packet.length > 0) this.handle(Buffer.from(this.packet.splice(0)))
      else if (this.escaped) this.packet.push(byte === 0xdc ? END : ESCAPE)
      else if (byte !== END && byte !== ESCAPE) this.packet.push(byte)
      this.escaped = !this.escaped && byte === ESCAPE
    }
  }

  private send(packet: Iterable<number>) {
    const body = [...packet].flatMap(
      (byte) => ({ [END]: [ESCAPE, 0xdc], [ESCAPE]: [ESCAPE, 0xdd] })[byte] ?? byte,
    )
    this.receiver?.enqueue(Uint8Array.from([END, ...body, END]))
  }

  private handle(packet: Buffer) {
    if (this.reading) return this.sendFlash()
    const op = packet[1]
    const data = packet.subarray(8)
    const word = (index) => data.readUInt32LE(4 * index)
    const reply = ({ value = 0, extra = [], error = 0 } = {}) => {
      const body = [...extra, error ? 1 : 0, error, ...(this.mode === "rom" ? [0, 0] : [])]
      this.send([1, op, body.length, 0, ...words(value), ...body])
    }
    const carriesData = op === Op.memData || op === Op.deflateData
    if (carriesData && data.subarray(16).reduce((sum, byte) => sum ^ byte, 0xef) !== packet[4]) {
      return reply({ error: 0x07 })
    }

    switch (op) {
      case Op.sync:
        for (let count = 0; count < 8; count++) reply({ value: this.mode === "rom" ? 0x20120707 : 0 })
        return
      case Op.readRegister:
        return reply({ value: REGISTERS[this.chip][word(0)] ?? 0 })
      case Op.securityInfo:
        return reply(this.chip === "esp32" ? { error: UNSUPPORTED } : { extra: [...words(0, 0, 0, 9, 0)] })
      case Op.memBegin:
      case Op.deflateEnd:
        return reply()
      case Op.memData:
        this.uploaded += word(0)
        return reply()
      case Op.memEnd:
        reply()
        if (this.uploaded === 0) return
        this.mode = "stub"
        return this.send(Buffer.from("OHAI"))
      case Op.changeBaud:
        reply()
        this.baud.chip = word(0)
        return
      case Op.deflateBegin:
        this.writing = { size: word(0), address: word(3), blocks: [] }
        return reply({ error: word(3) % SECTOR === 0 ? 0 : 0x06 })
      case Op.deflateData:
        if (word(1) !== this.writing.blocks.length) return reply({ error: 0x06 })
        this.writeFlash(data.subarray(16))
        return reply()
      case Op.readFlash: {
        if (this.mode !== "stub") return reply({ error: UNSUPPORTED })
        const rest = this.flash.slice(word(0), word(0) + word(1))
        this.reading = { rest, blockSize: word(2), digest: createHash("md5").update(rest).digest() }
        reply()
        return this.sendFlash()
      }
      default:
        return reply({ error: UNSUPPORTED })
    }
  }

  /** Each block is acknowledged, and a digest ends them. */
  private sendFlash() {
    const { rest, blockSize, digest } = this.reading
    this.reading = rest.length > 0 ? { rest: rest.subarray(blockSize), blockSize, digest } : undefined
    this.send(rest.length > 0 ? rest.subarray(0, blockSize) : digest)
  }

  private writeFlash(block: Buffer) {
    const { address, size, blocks } = this.writing
    if (blocks.length === 0) this.flash.fill(0xff, address, address + Math.ceil(size / SECTOR) * SECTOR)
    if (address >= this.unplugAtAddress) {
      this.receiver?.close()
      this.receiver = null
      throw new Error("The device has been lost.")
    }
    blocks.push(block)
    this.flash.set(inflateSync(Buffer.concat(blocks), { finishFlush: constants.Z_SYNC_FLUSH }), address)
    if (this.stuckAddress !== undefined) this.flash[this.stuckAddress] = 0xff
  }
}
