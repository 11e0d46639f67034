// Plays a recording to the virtual board's sensors.
import { messageOf } from "../../flash/errors"
import { Playhead } from "../../recordings/playhead"
import { readRecording } from "../../recordings/read"
import { checkRecordingSize, type Recording } from "../../recordings/recording"
import { feedRecording } from "../../recordings/replay-light"
import type { Bench } from "../../simulator/bench"
import { noiseLevel, type Road } from "../../simulator/parts/road"
import { plug } from "./hands"
import type { Outputs } from "./messages"

const CHUNK_BYTES = 64 * 1024
const ROWS_BETWEEN_RESTS = 2000
/** The first row of light is held until the target has risen and settled. */
const TARGET_RISING_MICROS = 3_000_000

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

/** Returns a function that takes the card away again. */
function feedRoad(road: Road, playhead: Playhead): () => void {
  // The file has its own noise.
  road.noise = noiseLevel(0)
  plug(road.steering, true)
  road.steering?.hold(playhead.card)
  return () => road.steering?.hold(undefined)
}

function play(
  { core, road, gallery }: Bench,
  name: string,
  { kind, rows }: Recording,
  micros: number,
): Playback {
  const start = core.now() + (kind === "light" ? TARGET_RISING_MICROS : 0)
  const playhead = new Playhead(rows, start)
  return {
    progress() {
      const value = playhead.valueAt(core.now())
      if (core.now() >= playhead.endMicros) return undefined
      const percent = Math.floor(100 * Math.min(Math.max(core.now() - start, 0) / (micros || 1), 1))
      return { name, kind, percent, cardMm: (kind === "distance" && Math.round(value)) || undefined }
    },
    stop: kind === "light" ? feedRecording(gallery, playhead) : feedRoad(road, playhead),
  }
}

/** Checks a file whole, and returns a function that starts it. */
export async function loadRecording(file: File): Promise<(bench: Bench) => Playback> {
  try {
    const { recording, micros } = await check(file)
    return (bench) => play(bench, file.name, recording, micros)
  } catch (error) {
    throw new Error(`${file.name}: ${messageOf(error)}`, { cause: error })
  }
}
