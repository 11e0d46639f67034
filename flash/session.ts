import { frameReader, wrapFrame } from "../link/framing"
import { decodeFrame, encodeFrame, FrameFlag, viewOf, type Packet } from "../link/jacdac"
import type { Port } from "../link/port"
import { FlashError } from "./errors"

/** All waiting goes through this, so that a simulated board can run its clock instead. */
export type Sleep = (ms: number) => Promise<void> | void

export const realSleep: Sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

export interface Patience {
  tries: number
  msPerTry: number
}

export type Command = Omit<Packet, "flags">

const ACK_INDEX = 0x3f
const POLL_MS = 4
/** Long enough for a program that spins until the runtime stops it, and for the store to be compacted. */
const USUAL_PATIENCE: Patience = { tries: 16, msPerTry: 300 }

/** Questions and answers over a port, one at a time. Frames get lost, so each is asked until it is answered. */
export class Session {
  readonly close: () => void
  private listener?: (packet: Packet) => void

  constructor(
    private readonly port: Port,
    private readonly sleep: Sleep = realSleep,
  ) {
    const frame = (bytes: Uint8Array): void => decodeFrame(bytes).forEach((packet) => this.listener?.(packet))
    this.close = port.onData(frameReader({ frame }))
  }

  /** Sends and hopes. A port that is gone shows as silence. */
  post(packet: Packet): void {
    try {
      this.port.write(wrapFrame(encodeFrame(packet)))
    } catch {
      // The wait for the answer reports it.
    }
  }

  /** The first report that `accept` takes, or nothing once patience has run out. */
  async exchange(
    packets: Packet[],
    accept: (report: Packet) => boolean,
    { tries, msPerTry }: Patience = USUAL_PATIENCE,
  ): Promise<Packet | undefined> {
    let answer: Packet | undefined
    let wake: (() => void) | undefined
    this.listener = (packet) => {
      if (answer || packet.flags & FrameFlag.Command || !accept(packet)) return
      answer = packet
      wake?.()
    }
    for (let attempt = 0; attempt < tries && !answer; attempt++) {
      packets.forEach((packet) => this.post(packet))
      for (let waited = 0; waited < msPerTry && !answer; waited += POLL_MS) {
        await Promise.race([new Promise<void>((resolve) => (wake = resolve)), this.sleep(POLL_MS)])
      }
    }
    this.listener = undefined
    return answer
  }

  /** Sends a command and returns the data of its report. */
  async ask(
    command: Command,
    accept?: (data: Uint8Array) => boolean,
    patience?: Patience,
  ): Promise<Uint8Array> {
    const isAnswer = (report: Packet): boolean =>
      report.device === command.device &&
      report.serviceIndex === command.serviceIndex &&
      report.command === command.command &&
      (accept?.(report.data) ?? true)
    return answered(await this.exchange([{ ...command, flags: FrameFlag.Command }], isAnswer, patience)).data
  }

  /** Sends a command that is safe to repeat, until the board acknowledges it. */
  async tell(command: Command, patience?: Patience): Promise<void> {
    const packet = { ...command, flags: FrameFlag.Command | FrameFlag.AckRequested }
    const checksum = viewOf(encodeFrame(packet)).getUint16(0, true)
    const isAck = (report: Packet): boolean =>
      report.serviceIndex === ACK_INDEX && report.command === checksum
    answered(await this.exchange([packet], isAck, patience))
  }
}

function answered(answer: Packet | undefined): Packet {
  if (!answer) throw new FlashError("unplugged", "The board stopped answering half-way.")
  return answer
}
