// Frame rates, beside a road written plainly and the time that the pixels need on the wire.
import { TICKS_PER_SECOND } from "../shared/engine/state"
import { type FrameSummary, summariseFrames } from "../simulator/frame-meter"
import { LCD_HEIGHT, LCD_WIDTH } from "../simulator/parts/lcd"
import type { Start } from "../toolchain/start-board"
import { startRig } from "./rig"
import type { Row } from "./row"
import { type Workload, runWorkload } from "./workload"

/** The RP2040's fastest SPI clock. */
const WIRE_BITS_PER_MILLI = 62_500
const PLAIN_FRAMES = 10

const wireMillis = (bytes: number): number => (bytes * 8) / WIRE_BITS_PER_MILLI

/** Each workload has a board to itself, so that its figures are the same alone as in a full run. */
export async function timeWorkload(start: Start, workload: Workload, seconds: number): Promise<FrameSummary> {
  return summariseFrames(runWorkload(await startRig(start), workload, seconds * 1000))
}

async function plainRoadMillis(start: Start): Promise<number> {
  const board = await start({ entry: "benchmarks/plain-road/main.ts", wakeEveryMillisecond: true })
  const ends: number[] = []
  board.lcd.onWrite(({ micros }) => ends.push(micros))
  board.until(() => ends.length > PLAIN_FRAMES + 2, 10_000)
  return (ends[PLAIN_FRAMES + 2] - ends[2]) / 1000 / PLAIN_FRAMES
}

export function onTimeRow(name: string, summary: FrameSummary): Row {
  const { frames, perSecond, onTime, idle, meanMillis, worstMillis } = summary
  const note =
    `${perSecond.toFixed(1)} fps, mean ${meanMillis.toFixed(1)} ms, worst ${worstMillis.toFixed(1)} ms, ` +
    `${(100 * idle).toFixed(0)}% idle, ${frames} frames`
  return { name: `Frames on time: ${name}`, value: 100 * onTime, unit: "%", atLeast: 99, note }
}

export async function measureFrameRates(
  start: Start,
  workloads: Workload[],
  seconds: number,
): Promise<Row[]> {
  const summaries = new Map<string, FrameSummary>()
  for (const workload of workloads) summaries.set(workload.name, await timeWorkload(start, workload, seconds))
  const rows = [...summaries].map(([name, summary]) => onTimeRow(name, summary))

  const drive = summaries.get("drive")
  if (!drive) return rows
  const plainMillis = await plainRoadMillis(start)
  return [
    ...rows,
    { name: "Idle in California Drive at top speed", value: 100 * drive.idle, unit: "%", atLeast: 20 },
    { name: "A frame of California Drive", value: drive.meanMillis, unit: "ms" },
    { name: "  the plain road, with no sensor, music or link", value: plainMillis, unit: "ms" },
    { name: "  SPI wire time of the pixels that it sends", value: wireMillis(drive.meanBytes), unit: "ms" },
    { name: "  SPI wire time of a whole screen", value: wireMillis(LCD_WIDTH * LCD_HEIGHT * 2), unit: "ms" },
    {
      name: "Frame rate against the plain road's",
      value: (drive.perSecond * plainMillis) / 1000,
      unit: "times",
      atLeast: 5,
      note: `held to ${TICKS_PER_SECOND} fps; by time a frame, ${(plainMillis / drive.meanMillis).toFixed(1)} times`,
    },
  ]
}
