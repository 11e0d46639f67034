// A simulated board in this process, kept to the wall clock and plugged into a page's fake USB.
import { readFileSync } from "node:fs"
import type { CDPSession, Page } from "playwright-core"
import type { Board } from "../../simulator/player"

export interface Computer {
  /** What the browser offers. */
  apis?: ("serial" | "usb")[]
  /** Whether the system's driver holds the port, as on a desktop. That shuts WebUSB out. */
  driver?: boolean
  /** Whether another program has the port open. */
  busy?: boolean
  unplugged?: boolean
}

const STEP_MILLIS = 4
const LONGEST_CATCH_UP_MILLIS = 200

/** Milliseconds on a clock that Node and the page share. */
export const wallMillis = (): number => performance.timeOrigin + performance.now()

export class Cable {
  /** Turns each piece that the board sends into the pieces that arrive. */
  tamper = (bytes: Uint8Array): Uint8Array[] => [bytes]
  private page?: CDPSession
  private board!: Board
  private stopListening?: () => void
  private timer?: NodeJS.Timeout
  /** The wall clock's time at the board's power-on. */
  private origin = 0
  /** A core can run past the time that it was asked to stop at, so bytes wait here until theirs has come. */
  private inFlight: { micros: number; bytes: Uint8Array }[] = []

  constructor(board: Board) {
    this.use(board)
  }

  /** Call it before the page loads. */
  async attach(page: Page, computer: Computer = {}): Promise<void> {
    const fakes = readFileSync(new URL("fake-ports.js", import.meta.url), "utf8")
    const setUp = JSON.stringify({ apis: ["serial", "usb"], driver: true, ...computer })
    await page.addInitScript(`{${fakes}\nfakePorts(${setUp})}`)
    this.page = await page.context().newCDPSession(page)
    this.page.on("Runtime.bindingCalled", ({ payload }) =>
      this.board.core.usb.write(Buffer.from(payload, "base64")),
    )
    await this.page.send("Runtime.enable")
    await this.page.send("Runtime.addBinding", { name: "toBoard" })
    this.timer = setInterval(() => this.step(), STEP_MILLIS)
    page.on("close", () => clearInterval(this.timer))
  }

  /** Puts another board on the cable, or the same one after a power cut. */
  use(board: Board): void {
    this.stopListening?.()
    this.board = board
    this.inFlight = []
    this.origin = wallMillis() - board.core.now() / 1000
    this.stopListening = board.core.usb.onData((bytes) =>
      this.inFlight.push({ micros: board.core.now(), bytes: bytes.slice() }),
    )
  }

  async plug(plugged: boolean): Promise<void> {
    await this.page?.send("Runtime.evaluate", { expression: `cable.plug(${plugged})` })
  }

  async deliver(pieces: Uint8Array[]): Promise<void> {
    const calls = pieces.map((bytes) => `cable.receive("${Buffer.from(bytes).toString("base64")}")`)
    await this.page?.send("Runtime.evaluate", { expression: calls.join() })
  }

  /** When the board's clock shows `micros`, in `wallMillis`. */
  wallTimeAt(micros: number): number {
    return this.origin + micros / 1000
  }

  private step(): void {
    const { core } = this.board
    // The board may have been run ahead by hand, or the computer may be too busy to keep up.
    const behind = wallMillis() - this.wallTimeAt(core.now())
    if (Math.abs(behind) > LONGEST_CATCH_UP_MILLIS) this.origin += behind
    const now = (wallMillis() - this.origin) * 1000
    core.runUntil(now)

    const due = this.inFlight.filter(({ micros }) => micros <= now)
    const pieces = this.inFlight.splice(0, due.length).flatMap(({ bytes }) => this.tamper(bytes))
    // A page that is closing takes no more.
    if (pieces.length > 0) this.deliver(pieces).catch(() => undefined)
  }
}
