import { promisify } from "node:util"
import { SerialPort as NodeSerialPort } from "serialport"
import { FlashError, messageOf } from "../errors"
import { openFailure, type SerialDevice } from "../serial-device"

export interface PortInfo extends SerialPortInfo {
  path: string
}

export async function listPorts(): Promise<PortInfo[]> {
  const id = (digits?: string): number | undefined => (digits ? parseInt(digits, 16) : undefined)
  // Listing needs udevadm on Linux. Without it a BOOTSEL drive and --port still work.
  const ports = await NodeSerialPort.list().catch(() => [])
  return ports.map(({ path, vendorId, productId }) => ({
    path,
    usbVendorId: id(vendorId),
    usbProductId: id(productId),
  }))
}

/** A system serial port in Web Serial's shape, which is what esptool-js drives. */
export class SystemSerial implements SerialDevice {
  readable: SerialDevice["readable"] = null
  writable: SerialDevice["writable"] = null
  private port?: NodeSerialPort
  /** The system sets both lines at once, and raises both on opening. */
  private signals = { dtr: true, rts: true }

  constructor(private readonly info: PortInfo) {}

  getInfo(): SerialPortInfo {
    return this.info
  }

  async open({ baudRate }: SerialOptions): Promise<void> {
    const { path } = this.info
    const port = new NodeSerialPort({ path, baudRate, autoOpen: false })
    try {
      await promisify(port.open.bind(port))()
    } catch (error) {
      throw (
        openFailure(error, path) ??
        new FlashError("no-board", `${path} cannot be opened (${messageOf(error)}).`)
      )
    }
    this.port = port
    this.signals = { dtr: true, rts: true }

    let receiver: ReadableStreamDefaultController<Uint8Array> | undefined
    this.readable = new ReadableStream<Uint8Array>({
      start: (controller) => void (receiver = controller),
      cancel: () => (receiver = undefined),
    })
    this.writable = new WritableStream<Uint8Array>({
      write: (bytes) =>
        new Promise((resolve, reject) => port.write(bytes, (error) => (error ? reject(error) : resolve()))),
    })
    const end = (): void => {
      receiver?.close()
      receiver = undefined
      if (this.port === port) this.readable = this.writable = null
    }
    port.on("data", (bytes: Uint8Array) => receiver?.enqueue(bytes))
    port.on("close", end).on("error", end)
  }

  async setSignals({ dataTerminalReady, requestToSend }: SerialOutputSignals): Promise<void> {
    this.signals = { dtr: dataTerminalReady ?? this.signals.dtr, rts: requestToSend ?? this.signals.rts }
    await this.port?.port?.set(this.signals)
  }

  /** Not in Web Serial. With it esptool-js need not reopen the port, which resets some boards. */
  async setBaudRate(baudRate: number): Promise<void> {
    await this.port?.port?.update({ baudRate })
  }

  async close(): Promise<void> {
    if (this.port?.isOpen) await promisify(this.port.close.bind(this.port))()
  }
}
