import { At } from "../shared/engine/state"
import {
  Action,
  FRAMES_AT,
  InputAt,
  Message,
  PROTOCOL_VERSION,
  RARE_AT,
  SERVICE_INDEX,
  SIDESHOW_SERVICE,
  StatusAt,
} from "../shared/protocol/messages"
import type { Screen } from "../shared/shell/screens"
import { Emitter } from "./emitter"
import { frameReader, wrapFrame } from "./framing"
import {
  ENABLE_PACKETS,
  FrameFlag,
  type Packet,
  announcedServices,
  decodeFrame,
  encodeFrame,
  viewOf,
} from "./jacdac"
import type { Port } from "./port"

export interface Hello {
  /** The same for a board at every boot. */
  device: string
  protocol: number
  compatible: boolean
  version: string
  board: string
}

export interface LinkEvents {
  /** The board has been found, or has restarted. */
  hello: Hello
  /** A whole `state`. They arrive in pairs. */
  frame: Uint8Array
  status: { fps: number }
  log: string
  /** The board has fallen silent. The link keeps looking for it. */
  lost: undefined
}

/** Calls `action` at intervals until the returned function is called. A simulation passes its own clock's. */
export type Every = (millis: number, action: () => void) => () => void

const realTime: Every = (millis, action) => {
  const timer = setInterval(action, millis)
  return () => clearInterval(timer)
}

const BEAT_MILLIS = 50
const BEATS_TO_RESEND = 3
const BEATS_TO_KEEP_ALIVE = 10
const BEATS_TO_GIVE_UP = 60
/** More than a person can press while one answer is awaited; the rest are ignored. */
const MOST_ACTIONS = 32
const LONGEST_LOG_LINE = 1000

/** The laptop's end of the link: finds the program on a port, reads its state and sends it input. */
export class BoardLink extends Emitter<LinkEvents> {
  hello: Hello | undefined

  private device: string | undefined
  private token = 0
  private serial = 0
  private held = 0
  private pointer = [0, 0]
  private pointerMoved = false
  private actionNumber = 0
  private actions: [Action, number, number][] = []
  private rare: Uint8Array | undefined
  private rareBefore: Uint8Array | undefined
  private rareWanted = false
  private beatsSinceSent = 0
  private beatsSinceHeard = 0
  private unfinishedLine = ""
  private readonly stops: (() => void)[]

  constructor(
    private readonly port: Port,
    every: Every = realTime,
  ) {
    super()
    const read = frameReader({
      frame: (frame) => decodeFrame(frame).forEach((packet) => this.receive(packet)),
      text: (text) => this.receiveText(text),
    })
    this.stops = [port.onData(read), every(BEAT_MILLIS, () => this.beat())]
    this.write(ENABLE_PACKETS)
  }

  /** Takes all the `Button` bits that are down. */
  setButtons(held: number): void {
    if (held === this.held) return
    const pressed = held & ~this.held
    this.held = held
    if (pressed) this.act(Action.Press, pressed, 0)
    else this.sendInput()
  }

  point(x: number, y: number, clicked: boolean): void {
    this.pointer = [x, y]
    // Each packet costs the board time, so mere movement waits for the next beat.
    this.pointerMoved = true
    if (clicked) this.act(Action.Click, x, y)
  }

  /** Opens the menu, a game's instructions or scores, the settings, the calibration or the self-test. */
  open(screen: Screen, game = 0): void {
    this.act(Action.Open, screen, game)
  }

  /** On the menu, has the runtime log its heap use. That restarts the program, so let any save settle first. */
  measureHeap(): void {
    this.act(Action.MeasureHeap, 0, 0)
  }

  close(): void {
    for (const stop of this.stops) stop()
  }

  private act(action: Action, first: number, second: number): void {
    if (!this.hello?.compatible || this.actions.length >= MOST_ACTIONS) return
    this.actions.push([action, first, second])
    this.sendInput()
  }

  private beat(): void {
    if (++this.beatsSinceHeard === BEATS_TO_GIVE_UP && this.hello) {
      this.hello = undefined
      this.emit("lost", undefined)
    }
    const waited = ++this.beatsSinceSent
    if (!this.hello?.compatible) {
      // A firmware of another protocol speaks only when asked, and must not seem to have gone.
      if (waited < (this.hello ? BEATS_TO_KEEP_ALIVE : BEATS_TO_RESEND)) return
      this.write(ENABLE_PACKETS)
      this.command(Message.Hello)
    } else if (this.rareWanted) {
      this.rareWanted = false
      this.command(Message.Hello)
      this.sendInput()
    } else if (this.pointerMoved || waited >= (this.actions.length ? BEATS_TO_RESEND : BEATS_TO_KEEP_ALIVE)) {
      // A board that has been reset sends no frames until it is asked again.
      if (this.beatsSinceHeard >= BEATS_TO_KEEP_ALIVE) this.write(ENABLE_PACKETS)
      this.sendInput()
    }
  }

  private write(packet: Packet): void {
    this.beatsSinceSent = 0
    this.port.write(wrapFrame(encodeFrame(packet)))
  }

  private command(command: Message, data = new Uint8Array()): void {
    if (this.device)
      this.write({
        device: this.device,
        flags: FrameFlag.Command,
        serviceIndex: SERVICE_INDEX,
        command,
        data,
      })
  }

  private sendInput(): void {
    if (!this.hello?.compatible) return
    const data = new Uint8Array(InputAt.End)
    viewOf(data).setInt32(InputAt.Token, this.token, true)
    viewOf(data).setInt32(InputAt.Serial, ++this.serial, true)
    const [action = []] = this.actions
    data.set(
      [this.held, ...this.pointer, this.actionNumber + (action.length ? 1 : 0), ...action],
      InputAt.Held,
    )
    this.pointerMoved = false
    this.command(Message.Input, data)
  }

  private receive(packet: Packet): void {
    if (!this.hello && announcedServices(packet)?.[SERVICE_INDEX] === SIDESHOW_SERVICE) {
      this.device = packet.device
      this.command(Message.Hello)
    }
    const { device, flags, serviceIndex, command, data } = packet
    if (device !== this.device || flags & FrameFlag.Command || serviceIndex !== SERVICE_INDEX) return
    if (command === Message.Status) this.receiveStatus(device, data)
    else if (!this.hello?.compatible) return
    else if (command === Message.Frames && data.length === FRAMES_AT + 2 * At.Settings)
      this.receiveFrames(data)
    else if (command === Message.Rare && data.length === RARE_AT + At.End - At.Settings) {
      this.rareBefore = this.rare
      this.rare = data
    }
  }

  private receiveStatus(device: string, data: Uint8Array): void {
    const protocol = data[StatusAt.Protocol]
    const compatible = protocol === PROTOCOL_VERSION
    if (protocol === undefined || (compatible && data.length !== StatusAt.End)) return
    this.beatsSinceHeard = 0
    const token = compatible ? viewOf(data).getInt32(StatusAt.Token, true) : 0
    if (compatible && this.hello && token === this.token)
      this.emit("status", { fps: data[StatusAt.FramesPerSecond] })
    if (this.hello && token === this.token) return

    const [version = "", ...board] = new TextDecoder()
      .decode(data.subarray(StatusAt.Name))
      .split("\0")[0]
      .split(" ")
    this.hello = { device, protocol, compatible, version, board: board.join(" ") }
    this.token = token
    this.serial = compatible ? viewOf(data).getInt32(StatusAt.Serial, true) : 0
    this.actionNumber = data[StatusAt.ActionNumber]
    this.actions = []
    this.rare = this.rareBefore = undefined
    this.sendInput()
    this.emit("hello", this.hello)
  }

  private receiveFrames(data: Uint8Array): void {
    this.beatsSinceHeard = 0
    if (this.actions.length && data[0] === ((this.actionNumber + 1) & 0xff)) {
      this.actionNumber = data[0]
      this.actions.shift()
      if (this.actions.length) this.sendInput()
    }
    for (const at of [FRAMES_AT, FRAMES_AT + At.Settings]) {
      const live = data.subarray(at, at + At.Settings)
      const rare = [this.rare, this.rareBefore].find((candidate) => candidate?.[0] === live[At.Revision])
      // The first of a pair may belong to a revision that lasted one frame and was never sent.
      this.rareWanted = !rare
      if (rare) this.emit("frame", Uint8Array.of(...live, ...rare.subarray(RARE_AT)))
    }
  }

  private receiveText(text: string): void {
    const lines = (this.unfinishedLine + text).split(/\r?\n/)
    this.unfinishedLine = (lines.pop() ?? "").slice(-LONGEST_LOG_LINE)
    for (const line of lines.filter(Boolean)) this.emit("log", line.slice(0, LONGEST_LOG_LINE))
  }
}
