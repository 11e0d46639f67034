import { closeSync, openSync, readSync, statSync } from "node:fs"
import { Command } from "commander"
import { readRecording } from "../../recordings/read"
import { type Recording, type Row, checkRecordingSize } from "../../recordings/recording"

const LANES = ["left", "middle", "right"]

function* chunksOf(file: string): Generator<Uint8Array> {
  const descriptor = openSync(file, "r")
  const buffer = new Uint8Array(65_536)
  try {
    for (let length; (length = readSync(descriptor, buffer));) yield buffer.subarray(0, length)
  } finally {
    closeSync(descriptor)
  }
}

const plural = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`
const seconds = (millis: number): string => `${(millis / 1000).toFixed(3)} s`

function describeRows({ kind, rows }: Recording): string {
  let [count, lost] = [0, 0]
  let first: Row | undefined
  let spanMs = 0
  for (const row of rows) {
    first ??= row
    spanMs = row.timeMs - first.timeMs
    count++
    if (row.value === 0) lost++
  }
  const losses = kind === "distance" ? `, ${Math.round((100 * lost) / count)}% with no echo` : ""
  return `${plural(count, "row")} over ${seconds(spanMs)}${losses}`
}

/** Reads the file through, so that a bad line is reported before any time goes on replaying. */
function checkFile(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats) throw new Error("there is no such file")
    if (!stats.isFile()) throw new Error("this is not a file")
    checkRecordingSize(stats.size)
    return describeRows(readRecording(chunksOf(file)))
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error })
  }
}

async function replay(file: string, { json }: { json?: boolean }): Promise<void> {
  const description = checkFile(file)
  const { startBoard } = await import("../../toolchain/start-board")
  const board = await startBoard()
  const { kind, rows } = readRecording(chunksOf(file))

  function print(result: object, total: string, events: [timeMs: number, what: string][]): void {
    const lines = events.map(([timeMs, what]) => `${seconds(timeMs).padStart(12)}  ${what}`)
    console.log(json ? JSON.stringify(result) : [`${file}: ${description}`, ...lines, total].join("\n"))
  }

  if (kind === "light") {
    const { replayLight } = await import("../../recordings/replay-light")
    const times = replayLight(board, rows)
    print(
      { hits: times.map((timeMs) => ({ timeMs })) },
      plural(times.length, "hit"),
      times.map((timeMs) => [timeMs, "hit"]),
    )
  } else {
    const { replayDistance } = await import("../../recordings/replay-distance")
    const laneChanges = replayDistance(board, rows)
    print(
      { laneChanges },
      laneChanges.length
        ? `${plural(laneChanges.length - 1, "lane change")} after the first lane`
        : "The card was never seen on the road.",
      laneChanges.map(({ timeMs, lane }) => [timeMs, `${LANES[lane]} lane`]),
    )
  }
}

export const command: Command = new Command("replay")
  .description("run a sensor recording through the firmware on the virtual board")
  .argument("<file>", "CSV with the columns time_ms,distance_mm or time_ms,light")
  .option("--json", "print the lane changes or hits as JSON")
  .action(replay)
