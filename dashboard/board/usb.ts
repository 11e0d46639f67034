// Finds a real board and keeps hold of it.
import { messageOf } from "../../flash/errors"
import { openFailure, type SerialDevice } from "../../flash/serial-device"
import { openPort, type OpenPort } from "../../link/serial-port"
import { Signal } from "../signal"
import { bestWay, rememberWay, wasCancelled, ways, type Way } from "./ways"

export type UsbState =
  | { is: "unused" }
  | { is: "open"; port: OpenPort; way: Way }
  /** It is taken up again as soon as it returns. */
  | { is: "unplugged" }

/** Why the user needs help: `problem` is missing if they closed the picker. */
export interface Setback {
  way?: Way
  problem?: string
}

/** A port that has only just appeared may still be getting its permissions, or be held by a modem prober. */
const RETRY_MILLIS = 1000

class Usb {
  readonly changed = new Signal()
  readonly setbacks = new Signal<Setback>()
  state: UsbState = { is: "unused" }
  private wanted = true
  private attempts: Promise<unknown> = Promise.resolve()

  /** Takes up a board that the user has allowed before: now, and whenever one is plugged in. */
  watch(): void {
    for (const { events } of ways) {
      events.addEventListener("connect", () => {
        void this.reconnect()
        setTimeout(() => void this.reconnect(), RETRY_MILLIS)
      })
    }
    setInterval(() => this.state.is === "unplugged" && void this.reconnect(), RETRY_MILLIS)
    void this.reconnect()
  }

  /** Shows the browser's picker. Call it from a click. */
  async connect(way = bestWay()): Promise<void> {
    if (!way) return this.setbacks.emit({})
    try {
      const device = await way.pick()
      this.wanted = true
      await this.inTurn(() => this.open(device, way))
      rememberWay(way)
    } catch (error) {
      if (wasCancelled(error)) return this.setbacks.emit({ way })
      const serial = ways.find(({ name }) => name === "Web Serial")
      if (serial && way !== serial && /claim|denied/i.test(messageOf(error))) {
        // A click opens a picker for a few seconds only.
        if (navigator.userActivation.isActive) return this.connect(serial)
        return this.setbacks.emit({
          way: serial,
          problem: "The system's driver has the board. Try again, through that.",
        })
      }
      this.setbacks.emit({ way, problem: messageOf(openFailure(error) ?? error) })
    }
  }

  async disconnect(): Promise<void> {
    this.wanted = false
    await this.inTurn(async () => {
      const before = this.state
      this.become({ is: "unused" })
      if (before.is === "open") await before.port.close()
    })
  }

  /** Leaves the port alone while a bootloader needs it. */
  async standAside<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.disconnect()
    try {
      return await work()
    } finally {
      this.wanted = true
      void this.reconnect()
    }
  }

  private reconnect(): Promise<void> {
    return this.inTurn(async () => {
      for (const way of ways) {
        for (const device of await way.allowed().catch(() => [])) {
          if (this.wanted) await this.open(device, way).catch(() => undefined)
        }
      }
    })
  }

  private inTurn(attempt: () => Promise<void>): Promise<void> {
    const result = this.attempts.then(attempt)
    this.attempts = result.catch(() => undefined)
    return result
  }

  private async open(device: SerialDevice, way: Way): Promise<void> {
    if (this.state.is === "open") return
    const open: UsbState = { is: "open", port: await openPort(device), way }
    this.become(open)
    void open.port.ended.then(() => this.state === open && this.become({ is: "unplugged" }))
  }

  private become(state: UsbState): void {
    this.state = state
    this.changed.emit()
  }
}

export const usb = new Usb()
