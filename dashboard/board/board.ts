// The board that the views show: the one on USB if there is one, else the virtual board, by the same link.
import { BoardLink, type Hello } from "../../link/board-link"
import type { Port } from "../../link/port"
import type { Button } from "../../shared/engine/state"
import { PROTOCOL_VERSION } from "../../shared/protocol/messages"
import { notify, type Notice } from "../notices"
import { Signal } from "../signal"
import { virtualBoard } from "../virtual/virtual-board"
import { beatWith } from "./beat"
import { usb } from "./usb"

const LOG_LINES = 500
const HEAP_REPORT = /^stats: \d+ objects, (\d+) B used, (\d+) B free/
/** Longer than a board takes to boot, or to restart after a crash. */
const SILENCE_MILLIS = 7000

const toBoardPage = (label: string): Notice["action"] => ({ label, run: () => (location.hash = "board") })

const SILENT: Notice = {
  text: "The board is connected but does not answer. It may not have Sideshow on it yet.",
  action: toBoardPage("Install Sideshow"),
}

const UNPLUGGED: Notice = {
  text: "The board is unplugged. It will reconnect by itself when it comes back.",
  action: { label: "Use the virtual board", run: () => usb.disconnect() },
}

const mismatch = ({ protocol }: Hello): Notice => ({
  text: `The board's firmware speaks protocol ${protocol}, and this page speaks ${PROTOCOL_VERSION}. An update keeps its saves.`,
  action: toBoardPage("Update it"),
})

class Board {
  readonly changed = new Signal()
  /** Whole states, sixty a second, in pairs. */
  readonly frames = new Signal<Uint8Array>()

  link?: BoardLink
  /** Outlasts a crash, an update or a replug, when `hello` is missing. */
  lastHello?: Hello
  state?: Uint8Array
  fps?: number
  /** Bytes, as the runtime last reported them. */
  heap?: { used: number; size: number }
  /** The latest lines, oldest first. */
  log: string[] = []
  private port?: Port
  private jobs: Promise<unknown> = Promise.resolve()
  private jobCount = 0
  private silence?: ReturnType<typeof setTimeout>

  constructor() {
    usb.changed.listen(() => this.attach())
    this.attach()
  }

  get isVirtual(): boolean {
    return usb.state.is === "unused"
  }

  get hello(): Hello | undefined {
    return this.link?.hello
  }

  get isLive(): boolean {
    return this.hello?.compatible === true
  }

  get isBusy(): boolean {
    return this.jobCount > 0
  }

  tap(button: Button): void {
    this.link?.setButtons(button)
    this.link?.setButtons(0)
  }

  /** Backups, restores and updates take turns on the port, and never spill over to another board. */
  exclusively<Result>(job: (port: Port) => Promise<Result>): Promise<Result> {
    const { port } = this
    if (!port) return Promise.reject(new Error("The board is unplugged."))
    this.jobCount++
    const result = this.jobs.then(() => job(port)).finally(() => this.jobCount--)
    this.jobs = result.catch(() => undefined)
    return result
  }

  private attach(): void {
    const { state } = usb
    const wasVirtual = this.port === virtualBoard.port
    this.link?.close()
    this.port = state.is === "open" ? state.port : state.is === "unused" ? virtualBoard.port : undefined
    // A replug keeps the log, since its last lines may say why the board went.
    if (wasVirtual || this.isVirtual) {
      this.log = []
      this.lastHello = this.heap = undefined
    }

    this.link = this.port && new BoardLink(this.port, beatWith(this.port))
    this.link?.on("hello", () => this.takeStock())
    this.link?.on("lost", () => this.takeStock())
    this.link?.on("status", ({ fps }) => (this.fps = fps))
    this.link?.on("frame", (frame) => this.frames.emit((this.state = frame)))
    this.link?.on("log", (line) => this.note(line))
    this.takeStock()
  }

  private note(line: string): void {
    if (this.log.push(line) > LOG_LINES) this.log.shift()
    const [, used, free] = HEAP_REPORT.exec(line)?.map(Number) ?? []
    if (used) this.heap = { used, size: used + free }
  }

  private takeStock(): void {
    const { hello } = this
    this.lastHello = hello ?? this.lastHello
    this.state = this.fps = undefined
    notify("board", !this.port ? UNPLUGGED : hello && !hello.compatible ? mismatch(hello) : undefined)
    clearTimeout(this.silence)
    if (usb.state.is === "open" && !hello) {
      this.silence = setTimeout(
        () => (this.isBusy ? this.takeStock() : notify("board", SILENT)),
        SILENCE_MILLIS,
      )
    }
    this.changed.emit()
  }
}

export const board = new Board()
