import { realpathSync } from "node:fs"
import type { Port } from "../../link/port"
import { FlashError } from "../errors"
import type { OnProgress, Progress } from "../progress"
import type { SerialDevice } from "../serial-device"
import { realSleep, type Sleep } from "../session"
import { copyToDrive, driveAt, findDrives, hasUnmountedDrive, type Drive } from "./bootsel"
import { listPorts, SystemSerial, type PortInfo } from "./system-serial"

/** The computer's USB sockets. */
export interface Host {
  ports(): Promise<PortInfo[]>
  drives(): Promise<Drive[]>
  hasUnmountedDrive(): boolean
  device(port: PortInfo): SerialDevice
  copy(drive: Drive, image: Uint8Array, onProgress?: OnProgress): Promise<void>
  sleep: Sleep
}

/** This computer, or only the port and drive that the user has named. */
export function systemHost(only: Search["named"] = {}): Host {
  const namedPort = async (path: string): Promise<PortInfo[]> => {
    let real = path
    try {
      real = realpathSync(path)
    } catch {
      // COM3 is no file, and a path that is missing is reported when it is opened.
    }
    return [{ ...(await listPorts()).find((port) => port.path === real), path }]
  }
  const namedDrive = async (path: string): Promise<Drive[]> =>
    [await driveAt(path)].filter((drive) => !!drive)
  return {
    ports: () => (only.port ? namedPort(only.port) : listPorts()),
    drives: () => (only.drive ? namedDrive(only.drive) : findDrives()),
    hasUnmountedDrive,
    device: (port) => new SystemSerial(port),
    copy: copyToDrive,
    sleep: realSleep,
  }
}

/** What a port's USB id says of the board behind it. A bridge may lead to a runtime or to a bootloader. */
export type PortKind = "pico-runtime" | "pico-other" | "esp-runtime" | "esp-bootloader" | "bridge" | "unknown"

const RASPBERRY_PI = 0x2e8a
const ESPRESSIF = 0x303a
/** Silicon Labs, WCH and FTDI. */
const BRIDGE_MAKERS = [0x10c4, 0x1a86, 0x0403]
const ESP_BOOTLOADERS = [0x1001, 0x0009]

export function kindOf({ usbVendorId = 0, usbProductId = 0 }: PortInfo): PortKind {
  if (usbVendorId === RASPBERRY_PI) return usbProductId === 0x420a ? "pico-runtime" : "pico-other"
  if (usbVendorId === ESPRESSIF)
    return ESP_BOOTLOADERS.includes(usbProductId) ? "esp-bootloader" : "esp-runtime"
  return BRIDGE_MAKERS.includes(usbVendorId) ? "bridge" : "unknown"
}

export interface Search {
  host: Host
  /** What the user has named is the board, whatever its USB id and whatever else is plugged in. */
  named?: { port?: string; drive?: string }
  /** How long to wait for the user to plug a board in. */
  waitSeconds: number
  onProgress?: OnProgress
}

export function onlyOne<T extends { path: string }>(found: T[]): T | undefined {
  if (found.length <= 1) return found[0]
  throw new FlashError(
    "several-boards",
    `There is more than one board: ${found.map(({ path }) => path).join(", ")}.`,
  )
}

export async function findPort(
  { host, named }: Search,
  kinds: PortKind[],
  except: PortInfo[] = [],
): Promise<PortInfo | undefined> {
  const fits = (port: PortInfo): boolean =>
    named?.port
      ? [...kinds, "unknown"].includes(kindOf(port))
      : kinds.includes(kindOf(port)) && !except.some(({ path }) => path === port.path)
  return onlyOne((await host.ports()).filter(fits))
}

const POLL_MS = 250

export async function waitFor<T>(
  { host, waitSeconds, onProgress }: Search,
  what: Extract<Progress, { state: "waiting" }>["for"],
  look: () => Promise<T | undefined>,
): Promise<T | undefined> {
  for (let waited = 0; ; waited += POLL_MS) {
    const found = await look()
    if (found !== undefined || waited >= waitSeconds * 1000) return found
    if (waited === 0) onProgress?.({ state: "waiting", for: what })
    await host.sleep(POLL_MS)
  }
}

/** The port of the one board that may be running DeviceScript. */
export async function findRunningBoard(search: Search): Promise<PortInfo> {
  const port = await waitFor(search, "board", () =>
    findPort(search, ["pico-runtime", "esp-runtime", "bridge"]),
  )
  if (port) return port
  throw new FlashError(
    "no-board",
    "No board that runs Sideshow was found.",
    "Plug it in with a data cable, and with no button held.",
  )
}

/** The classic ESP32's runtime talks at this rate; the other boards ignore it. */
const RUNTIME_BAUD = 1_500_000

/** Opens a port to the runtime for as long as `work` takes. */
export async function withPort<T>(host: Host, info: PortInfo, work: (port: Port) => Promise<T>): Promise<T> {
  const ignore = (): void => undefined
  const device = host.device(info)
  await device.open({ baudRate: RUNTIME_BAUD })
  // A Pico is silent until DTR is set, and an ESP32 resets unless RTS matches. Some ports have neither line.
  await device.setSignals({ dataTerminalReady: true, requestToSend: true }).catch(ignore)

  const listeners = new Set<(bytes: Uint8Array) => void>()
  const writer = device.writable?.getWriter()
  const stop = new AbortController()
  const sink = new WritableStream<Uint8Array>({
    write: (bytes) => listeners.forEach((listen) => listen(bytes)),
  })
  const reading = device.readable?.pipeTo(sink, { signal: stop.signal }).catch(ignore)
  let written: Promise<void> | undefined
  try {
    return await work({
      write: (bytes) => void (written = writer?.write(bytes).catch(ignore)),
      onData: (listener) => {
        listeners.add(listener)
        return () => listeners.delete(listener)
      },
    })
  } finally {
    // After a failure the last thing written is the command that lets the old program run again.
    await Promise.race([written, host.sleep(POLL_MS)])
    stop.abort()
    await reading
    await device.close().catch(ignore)
  }
}
