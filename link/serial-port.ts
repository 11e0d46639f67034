import type { SerialDevice } from "../flash/serial-device"
import type { Port } from "./port"

export interface OpenPort extends Port {
  /** Settles once the port has been closed or unplugged. */
  readonly ended: Promise<void>
  close(): Promise<void>
}

/** The classic ESP32's runtime talks at this rate; the other boards ignore it. */
const RUNTIME_BAUD = 1_500_000
const BUFFER_BYTES = 16 * 1024
/** Web Serial offers a fresh stream after these. An ESP32's boot text, at another rate, causes them. */
const LINE_ERRORS = ["BreakError", "BufferOverrunError", "FramingError", "ParityError"]

const ignore = (): void => undefined

/** Opens a serial device to a board's runtime. */
export async function openPort(device: SerialDevice): Promise<OpenPort> {
  await device.open({ baudRate: RUNTIME_BAUD, bufferSize: BUFFER_BYTES })
  // A Pico is silent until DTR is set, and an ESP32 resets unless RTS matches. Some ports have neither line.
  await device.setSignals({ dataTerminalReady: true, requestToSend: true }).catch(ignore)

  const listeners = new Set<(bytes: Uint8Array) => void>()
  const writer = device.writable?.getWriter()
  const stop = new AbortController()
  const write = (bytes: Uint8Array): void => listeners.forEach((listener) => listener(bytes))

  async function readToEnd(): Promise<void> {
    try {
      await device.readable?.pipeTo(new WritableStream({ write }), { signal: stop.signal })
    } catch (error) {
      if (error instanceof Error && LINE_ERRORS.includes(error.name)) return readToEnd()
    }
    writer?.releaseLock()
    await device.close().catch(ignore)
  }

  const ended = readToEnd()
  return {
    ended,
    write: (bytes) => void writer?.write(bytes).catch(ignore),
    onData: (listener) => {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    close: () => {
      stop.abort()
      return ended
    },
  }
}
