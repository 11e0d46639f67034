// Plays a recording to the virtual board's sensors.
import { messageOf } from "../../flash/errors"
import { Playhead } from "../../recordings/playhead"
import { readRecording } from "../../recordings/read"
import { checkRecordingSize, type Recording } from "../../recordings/recording"
import type { Bench } from "../../simulator/bench"
import { noiseLevel } from "../../simulator/parts/road"
import type { Outputs } from "./messages"

const CHUNK_BYTES = 64 * 1024
const ROWS_BETWEEN_RESTS = 2000

export interface Playback {
  /** Missing once the recording has ended. */
  progress(): Outputs["recording"]
  stop(): void
}

function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES)
}

/** Reads the file through once, so that a bad line is named before anything plays. */
async function check(file: File): Promise<{ recording: Recording; micros: number }> {
  checkRecordingSize(file.size)
  const bytes = new Uint8Array(await file.arrayBuffer())
  let [count, firstMs, lastMs] = [0, 0, 0]
  for (const { timeMs } of readRecording(chunksOf(bytes)).rows) {
    if (count++ === 0) firstMs = timeMs
    lastMs = timeMs
    // The board runs on this thread too.
    if (count % ROWS_BETWEEN_RESTS === 0) await new Promise((resolve) => setTimeout(resolve))
  }
  return { recording: readRecording(chunksOf(bytes)), micros: (lastMs - firstMs) * 1000 }
}

export async function playRecording({ core, road }: Bench, file: File): Promise<Playback> {
  const { recording, micros } = await check(file).catch((error: unknown) => {
    throw new Error(`${file.name}: ${messageOf(error)}`, { cause: error })
  })
  if (recording.kind !== "distance") throw new Error(`${file.name}: only distance recordings play here`)
  const start = core.now()
  const playhead = new Playhead(recording.rows, start)
  road.noise = noiseLevel(0)
  road.steering?.hold(playhead.card)
  return {
    progress() {
      const cardMm = Math.round(playhead.valueAt(core.now())) || undefined
      if (core.now() >= playhead.endMicros) return undefined
      return {
        name: file.name,
        percent: Math.floor((100 * (core.now() - start)) / Math.max(micros, core.now() - start, 1)),
        cardMm,
      }
    },
    stop: () => road.steering?.hold(undefined),
  }
}
