// Times frames as a logic analyser would: the firmware holds the LCD's chip select low for each one's work.
import { TICKS_PER_SECOND } from "../shared/engine/state"
import type { Bench } from "./bench"

export const FRAME_MICROS = 1_000_000 / TICKS_PER_SECOND

export interface Frame {
  startMicros: number
  /** From reading the inputs to the last pixel. */
  busyMicros: number
  /** Until the next frame starts. */
  periodMicros: number
  /** The part of the period in which the chip neither computed nor sent. */
  idleMicros: number
  /** Pixel data sent to the LCD. */
  bytes: number
}

export interface FrameSummary {
  frames: number
  perSecond: number
  /** The share of the clock's ticks that got a frame of their own, within a sixtieth of a second. */
  onTime: number
  idle: number
  meanMillis: number
  p99Millis: number
  worstMillis: number
  meanBytes: number
}

/** Reports each whole frame as the next one starts. Returns a function that ends the subscription. */
export function onFrame({ core, lcd, wiring }: Bench, listener: (frame: Frame) => void): () => void {
  if (!wiring.lcd) throw new Error(`The "${wiring.name}" build has no LCD at whose pins to time frames.`)
  let open: Frame | undefined
  let idleBefore = 0
  let stopped = false
  const stopCounting = lcd.onWrite(({ bytes }) => open && (open.bytes += bytes))
  core.onLevel(wiring.lcd.cs, (high) => {
    if (stopped) return
    const now = core.now()
    if (high) {
      if (open) open.busyMicros = now - open.startMicros
      return
    }
    if (open)
      listener({ ...open, periodMicros: now - open.startMicros, idleMicros: core.idleMicros - idleBefore })
    open = { startMicros: now, busyMicros: 0, periodMicros: 0, idleMicros: 0, bytes: 0 }
    idleBefore = core.idleMicros
  })
  return () => {
    stopped = true
    stopCounting()
  }
}

export const isLate = (frame: Frame): boolean => frame.busyMicros > FRAME_MICROS

/** The nearest-rank percentile, for a `share` from 0 to 1. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)]
}

export function summariseFrames(frames: Frame[]): FrameSummary {
  if (frames.length === 0) throw new Error("The board drew no frames.")
  const total = (key: keyof Frame): number => frames.reduce((sum, frame) => sum + frame[key], 0)
  const busyMillis = frames.map(({ busyMicros }) => busyMicros / 1000)
  const ticks = Math.max(frames.length, Math.round(total("periodMicros") / FRAME_MICROS))
  return {
    frames: frames.length,
    perSecond: (frames.length / ticks) * TICKS_PER_SECOND,
    onTime: frames.filter((frame) => !isLate(frame)).length / ticks,
    idle: total("idleMicros") / total("periodMicros"),
    meanMillis: total("busyMicros") / 1000 / frames.length,
    p99Millis: percentile(busyMillis, 0.99),
    worstMillis: percentile(busyMillis, 1),
    meanBytes: total("bytes") / frames.length,
  }
}

/** Times the frames that the board draws while `action` runs it. */
export function measureFrames(bench: Bench, action: () => void): FrameSummary {
  const frames: Frame[] = []
  const stop = onFrame(bench, (frame) => frames.push(frame))
  action()
  stop()
  return summariseFrames(frames)
}
