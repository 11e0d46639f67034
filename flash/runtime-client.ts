import { announcedServices, broadcast, ENABLE_PACKETS, viewOf, type Packet } from "../link/jacdac"
import type { Port } from "../link/port"
import { decodeCString, encodeText, words } from "./bytes"
import { FlashError } from "./errors"
import { Session, type Command, type Patience, type Sleep } from "./session"

const MANAGER_CLASS = 0x1134ea2b
const SETTINGS_CLASS = 0x1107dc4a
const CONTROL_INDEX = 0
const PIPE_INDEX = 0x3e

const GET = 0x1000
const SET = 0x2000
const PRODUCT_ID = 0x181
const Manager = { deploy: 0x80, running: 0x80, autostart: 0x81, size: 0x180, sha256: 0x182, version: 0x183 }
const Settings = { get: 0x80, set: 0x81 }

const PIPE_PORT_SHIFT = 7
const PIPE_COUNTER_MASK = 0x1f
const PIPE_CLOSE = 0x60
/** The largest multiple of the runtime's 32-byte alignment that fits a packet. */
const CHUNK_SIZE = 224

const NOTHING = new Uint8Array()
/** Asked often, to catch a board in the second between power-on and the start of a program that hangs it. */
const GREETING: Patience = { tries: 80, msPerTry: 50 }
/** Asking again would erase again, so wait as long as the slowest flash chip may take. */
const ERASING: Patience = { tries: 2, msPerTry: 12_000 }

/** The services of the DeviceScript runtime itself, which answer whatever state the program is in. */
export class RuntimeClient {
  private constructor(
    private readonly session: Session,
    /** The board's Jacdac id, which stays the same through any flashing. */
    readonly id: string,
    private readonly services: number[],
  ) {}

  /** Runs `work` against the board on `port`. With `halt` the program is stopped for that long. */
  static async use<T>(
    port: Port,
    { sleep, halt }: { sleep?: Sleep; halt: boolean },
    work: (board: RuntimeClient) => Promise<T>,
  ): Promise<T> {
    const session = new Session(port, sleep)
    const autostart = (on: number): Packet =>
      broadcast(MANAGER_CLASS, SET | Manager.autostart, Uint8Array.of(on))
    try {
      const announcement = await session.exchange(
        halt ? [ENABLE_PACKETS, autostart(0)] : [ENABLE_PACKETS],
        (report) => announcedServices(report)?.includes(MANAGER_CLASS) ?? false,
        GREETING,
      )
      if (!announcement) throw new FlashError("no-answer", "The board does not answer as DeviceScript does.")
      const board = new RuntimeClient(session, announcement.device, announcedServices(announcement) ?? [])
      if (halt) await board.halt()
      return await work(board)
    } catch (error) {
      if (halt) session.post(autostart(1))
      throw error
    } finally {
      session.close()
    }
  }

  async productId(): Promise<number> {
    return this.readNumber(CONTROL_INDEX, PRODUCT_ID)
  }

  /** The newest bytecode that the runtime can run, as 0xMMmmpppp. */
  async bytecodeVersion(): Promise<number> {
    return this.readNumber(this.manager, Manager.version)
  }

  async hasProgram(): Promise<boolean> {
    return (await this.readNumber(this.manager, Manager.size)) > 0
  }

  /** Hashing takes the board a while, and each repeat of the question would queue another. */
  async programSha256(): Promise<Uint8Array> {
    const patience = { tries: 4, msPerTry: 1500 }
    return this.session.ask(this.command(this.manager, GET | Manager.sha256), undefined, patience)
  }

  async deploy(program: Uint8Array, onWritten: (bytes: number) => void): Promise<void> {
    const open = this.command(this.manager, Manager.deploy, words(program.length))
    const pipe = viewOf(await this.session.ask(open, (data) => data.length >= 2, ERASING)).getUint16(0, true)
    let counter = 0
    const send = (data: Uint8Array, flags = 0): Promise<void> => {
      const command = (pipe << PIPE_PORT_SHIFT) | flags | (counter++ & PIPE_COUNTER_MASK)
      return this.session.tell(this.command(PIPE_INDEX, command, data))
    }
    for (let at = 0; at < program.length; at += CHUNK_SIZE) {
      onWritten(at)
      await send(program.subarray(at, at + CHUNK_SIZE))
    }
    await send(NOTHING, PIPE_CLOSE)
    onWritten(program.length)
  }

  async readSetting(key: string): Promise<Uint8Array | undefined> {
    const name = encodeText(key)
    const get = this.command(this.settings, Settings.get, name)
    const value = (await this.session.ask(get, (data) => decodeCString(data) === key)).slice(name.length + 1)
    return value.length > 0 ? value : undefined
  }

  /** No value deletes the record. */
  async writeSetting(key: string, value: Uint8Array = NOTHING): Promise<void> {
    await this.session.tell(
      this.command(this.settings, Settings.set, Uint8Array.of(...encodeText(key), 0, ...value)),
    )
  }

  /** A program with other pins than the last makes the chip reset, so the answer may never come. */
  async start(): Promise<void> {
    const autostart = this.command(this.manager, SET | Manager.autostart, Uint8Array.of(1))
    await this.session.tell(autostart, { tries: 4, msPerTry: 100 }).catch(() => undefined)
  }

  private async halt(): Promise<void> {
    await this.session.tell(this.command(this.manager, SET | Manager.autostart, Uint8Array.of(0)))
    await this.session.tell(this.command(this.manager, SET | Manager.running, Uint8Array.of(0)))
  }

  private get manager(): number {
    return this.services.indexOf(MANAGER_CLASS)
  }

  private get settings(): number {
    return this.services.indexOf(SETTINGS_CLASS)
  }

  private command(serviceIndex: number, command: number, data: Uint8Array = NOTHING): Command {
    return { device: this.id, serviceIndex, command, data }
  }

  private async readNumber(serviceIndex: number, register: number): Promise<number> {
    const data = await this.session.ask(
      this.command(serviceIndex, GET | register),
      ({ length }) => length >= 4,
    )
    return viewOf(data).getUint32(0, true)
  }
}
