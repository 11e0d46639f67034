// The page's end of the virtual board, which runs in a worker.
import { get, set } from "idb-keyval"
import { messageOf } from "../../flash/errors"
import type { Port } from "../../link/port"
import { WIDTH } from "../../shared/engine/screen"
import { LANE_MM } from "../../simulator/parts/road"
import { loadFirmware, loadVm, WIRINGS } from "../firmware"
import { notify } from "../notices"
import { recall, remember } from "../preferences"
import { Signal } from "../signal"
import type { FromBoard, Outputs, Surroundings, ToBoard } from "./messages"
import { speaker } from "./speaker"

const FLASH_KEY = "sideshow-virtual-flash"

type Parts = Pick<Surroundings, "steeringSensor" | "secondSensor" | "gallery">

const USUAL: Surroundings = {
  steeringSensor: true,
  secondSensor: false,
  gallery: true,
  cardMm: LANE_MM[1],
  cardLifted: false,
  secondCardMm: 60,
  noise: 1,
  daylightLux: 20,
  lampsOn: true,
}

function reportFailure(text: string): void {
  notify("virtual", { text: `The virtual board has stopped. ${text}`, isProblem: true })
}

class VirtualBoard {
  readonly changed = new Signal()
  readonly pictures = new Signal<ImageData>()
  private readonly usbData = new Signal<Uint8Array>()
  /** The same bytes as a real board's cable carries. */
  readonly port: Port = {
    write: (bytes) => this.post({ type: "usb", bytes }),
    onData: (listener) => this.usbData.listen(listener),
  }

  surroundings: Surroundings = { ...USUAL, ...recall<Partial<Parts>>("parts", {}) }
  outputs: Outputs = { lamps: { red: false, yellow: false, green: false }, targets: [0, 0, 0] }
  picture?: ImageData
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" })
  private flashStore?: Uint8Array
  private running = false

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<FromBoard>): void => this.receive(data)
    this.worker.onerror = ({ message }): void => {
      this.post({ type: "run", running: false })
      reportFailure(message ?? "")
    }
  }

  /** Switches it on, or off and on again. Its flash is kept. */
  async powerOn(): Promise<void> {
    try {
      const stored = this.flashStore ?? get<Uint8Array>(FLASH_KEY).catch(() => undefined)
      const [firmware, wasm, flashStore] = await Promise.all([loadFirmware(WIRINGS[0]), loadVm(), stored])
      const seed = crypto.getRandomValues(new Uint32Array(1))[0]
      this.post({ type: "start", ...firmware, wasm, flashStore, seed })
      this.arrange({})
      this.setRunning(this.running)
    } catch (error) {
      reportFailure(messageOf(error))
    }
  }

  setRunning(running: boolean): void {
    this.running = running
    this.post({ type: "run", running })
    if (!running) speaker.hush()
  }

  press(held: number): void {
    this.post({ type: "buttons", held })
  }

  arrange(changes: Partial<Surroundings>): void {
    this.surroundings = { ...this.surroundings, ...changes }
    this.post({ type: "surroundings", surroundings: this.surroundings })
    this.changed.emit()
  }

  plug(changes: Partial<Parts>): void {
    remember("parts", { ...recall("parts", {}), ...changes })
    this.arrange(changes)
  }

  /** Moves the card to the middle of the next lane, nearer for -1 and further for 1. */
  slideCard(step: number): void {
    const distances = LANE_MM.map((mm) => Math.abs(mm - this.surroundings.cardMm))
    const cardMm = LANE_MM[distances.indexOf(Math.min(...distances)) + step]
    if (cardMm) this.arrange({ cardMm })
  }

  /** Plays a recording to the sensor that it is of. With no file, it stops the one that is playing. */
  play(file: File | undefined): void {
    notify("outcome", undefined)
    this.post({ type: "recording", file })
  }

  post(message: ToBoard): void {
    this.worker.postMessage(message)
  }

  private receive(message: FromBoard): void {
    if (message.type === "usb") this.usbData.emit(message.bytes)
    else if (message.type === "tone") speaker.play(message.tone)
    else if (message.type === "problem") notify("outcome", { text: message.text, isProblem: true })
    else if (message.type === "lcd") this.pictures.emit((this.picture = new ImageData(message.rgba, WIDTH)))
    else if (message.type === "flash") this.keepFlash(message.store)
    else {
      this.outputs = message.outputs
      this.changed.emit()
    }
  }

  private keepFlash(store: Uint8Array): void {
    this.flashStore = store
    set(FLASH_KEY, store).catch(() =>
      notify("storage", {
        text: "This browser refuses storage, so scores will be gone when the page closes.",
      }),
    )
  }
}

export const virtualBoard = new VirtualBoard()
