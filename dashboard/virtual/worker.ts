// Runs the virtual board in step with the wall clock, off the page's thread.
import { sameBytes } from "../../flash/bytes"
import { messageOf } from "../../flash/errors"
import { createBench, type Bench } from "../../simulator/bench"
import { toRgba } from "../../simulator/parts/lcd"
import { createVirtualCore } from "../../simulator/vm"
import { Hands } from "./hands"
import type { FromBoard, Outputs, Surroundings, ToBoard } from "./messages"
import { loadRecording, type Playback } from "./playback"

const STEP_MILLIS = 4
/** On a computer too busy to keep up, the board runs slow instead of in bursts. */
const LONGEST_CATCH_UP_MICROS = 100_000
const FLASH_CHECK_MILLIS = 500
/** Nobody wants to sit through the power-on delays, so this much runs at full speed. */
const BOOT_MICROS = 2_000_000

const post = (message: FromBoard, transfer: Transferable[] = []): void => postMessage(message, { transfer })
const wallMicros = (): number => performance.now() * 1000

class RunningBoard {
  private readonly bench: Bench
  private readonly hands: Hands
  private surroundings?: Surroundings
  private playback?: Playback
  private timers: ReturnType<typeof setInterval>[] = []
  /** The wall clock's time at the board's power-on. */
  private origin = wallMicros() - BOOT_MICROS
  private lastOutputs = ""
  private lastStore?: Uint8Array

  constructor({ wasm, ...options }: Extract<ToBoard, { type: "start" }>) {
    const core = createVirtualCore({ assets: { wasm }, ...options })
    this.bench = createBench(core, options.wiring, options.seed)
    this.hands = new Hands(this.bench)
    core.usb.onData((bytes) => post({ type: "usb", bytes }))
    this.bench.buzzer.onTone((tone) => post({ type: "tone", tone }))
    this.watchLcd()
  }

  async receive(message: ToBoard): Promise<void> {
    if (message.type === "usb") this.bench.core.usb.write(message.bytes)
    else if (message.type === "buttons") this.hands.press(message.held)
    else if (message.type === "laser") this.hands.aim(message.target)
    else if (message.type === "shadow") this.bench.gallery.castShadow()
    else if (message.type === "run") this.setRunning(message.running)
    else if (message.type === "surroundings") {
      this.surroundings = message.surroundings
      if (!this.playback) this.hands.arrange(this.surroundings)
    } else if (message.type === "recording") {
      const play = message.file && (await loadRecording(message.file))
      this.endPlayback()
      this.playback = play?.(this.bench)
    }
  }

  setRunning(running: boolean): void {
    this.timers.forEach(clearInterval)
    if (!running) return this.reportFlash()
    this.timers = [
      setInterval(() => this.step(), STEP_MILLIS),
      setInterval(() => this.reportFlash(), FLASH_CHECK_MILLIS),
    ]
  }

  private step(): void {
    const { core, lamps, gallery } = this.bench
    const limit = Math.max(core.now() + LONGEST_CATCH_UP_MICROS, BOOT_MICROS)
    this.origin = Math.max(this.origin, wallMicros() - limit)
    core.runUntil(wallMicros() - this.origin)

    const recording = this.playback?.progress()
    if (!recording) this.endPlayback()
    const outputs: Outputs = {
      lamps,
      targets: gallery.targets.map(({ angle }) => Math.round(angle())),
      recording,
    }
    const summary = JSON.stringify(outputs)
    if (summary !== this.lastOutputs) post({ type: "outputs", outputs })
    this.lastOutputs = summary
  }

  private endPlayback(): void {
    if (!this.playback) return
    this.playback.stop()
    this.playback = undefined
    if (this.surroundings) this.hands.arrange(this.surroundings)
  }

  /** Chip select rises when a frame is whole, so the page never shows half of one. */
  private watchLcd(): void {
    const { core, lcd, wiring } = this.bench
    let written = false
    lcd.onWrite(() => (written = true))
    if (!wiring.lcd) return
    core.onLevel(wiring.lcd.cs, (high) => {
      if (!high || !written) return
      written = false
      const rgba = toRgba(lcd.pixels)
      post({ type: "lcd", rgba }, [rgba.buffer])
    })
  }

  private reportFlash(): void {
    const store = this.bench.core.flashStore()
    if (!sameBytes(store, this.lastStore)) post({ type: "flash", store })
    this.lastStore = store
  }
}

let board: RunningBoard | undefined

onmessage = ({ data }: MessageEvent<ToBoard>): void => {
  if (data.type === "start") {
    board?.setRunning(false)
    board = new RunningBoard(data)
  } else {
    board?.receive(data).catch((error: unknown) => post({ type: "problem", text: messageOf(error) }))
  }
}
