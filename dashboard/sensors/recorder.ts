// Keeps the live trace, and records from it whichever view is open.
import { formatRecording, type RecordingKind, type Row } from "../../recordings/recording"
import { board } from "../board/board"
import { datedName, download } from "../files"
import { notify } from "../notices"
import { raiseUnlessPlaying } from "./targets"
import { TARGETS, Trace, type Sample } from "./trace"

const MOST_MINUTES = 60

export interface Channel {
  name: string
  kind: RecordingKind
  target?: number
  read(sample: Sample): number
}

export const CHANNELS: Channel[] = [
  { name: "Distance", kind: "distance", read: ({ rawMm }) => rawMm },
  ...TARGETS.map((target): Channel => ({
    name: `Light on target ${target + 1}`,
    kind: "light",
    target,
    read: ({ light }) => Number(light[target].toFixed(4)),
  })),
]

export const trace = new Trace()

class Recorder {
  channel?: Channel
  private rows: Row[] = []
  private startMs?: number

  get seconds(): number {
    return Math.floor((this.rows.at(-1)?.timeMs ?? 0) / 1000)
  }

  start(channel: Channel): void {
    this.channel = channel
    if (channel.target !== undefined) raiseUnlessPlaying(channel.target)
  }

  add(sample: Sample): void {
    if (!this.channel) return
    this.startMs ??= sample.timeMs
    this.rows.push({ timeMs: sample.timeMs - this.startMs, value: this.channel.read(sample) })
    if (this.seconds < MOST_MINUTES * 60) return
    this.save()
    notify("outcome", { text: `The recording reached its limit of ${MOST_MINUTES} minutes, and was saved.` })
  }

  save(): void {
    const { channel, rows } = this
    if (channel && rows.length > 0)
      download(datedName(channel.kind, "csv"), formatRecording(channel.kind, rows))
    this.channel = this.startMs = undefined
    this.rows = []
  }
}

export const recorder = new Recorder()

board.frames.listen((frame) => recorder.add(trace.add(frame)))
board.changed.listen(() => trace.restart())
addEventListener("beforeunload", (event) => recorder.channel && event.preventDefault())
