// What the virtual board costs the computer that runs it.
import { execFile } from "node:child_process"
import { mkdtemp, rm, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import { ROOT } from "../toolchain/paths"
import { startBoard } from "../toolchain/start-board"
import { startRig } from "./rig"
import type { Row } from "./row"
import { ORDINARY_SCENARIO, setUpTrial } from "./steering-scenarios"
import { type Workload, runWorkload } from "./workload"

export const COMMAND = join(ROOT, "bin", "sideshow.js")

const WARM_UP_MILLIS = 5000
const HEADLESS_MILLIS = 60_000
const ROW_MILLIS = 20

export async function measureHeadless(workload: Workload): Promise<Row[]> {
  const rig = await startRig(startBoard)
  runWorkload(rig, workload, WARM_UP_MILLIS)
  const [boardBefore, wallBefore, cpuBefore] = [rig.board.core.now(), performance.now(), process.cpuUsage()]
  runWorkload(rig, workload, HEADLESS_MILLIS)
  const boardMicros = rig.board.core.now() - boardBefore
  const value = boardMicros / 1000 / (performance.now() - wallBefore)
  const { user, system } = process.cpuUsage(cpuBefore)
  const note = `playing ${workload.name}; ${(boardMicros / (user + system)).toFixed(1)} times by CPU time`
  return [{ name: "Virtual board, headless, against real time", value, unit: "times", atLeast: 20, note }]
}

const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`

/** Runs the command as a user does, start-up included. */
async function timeReplay(
  folder: string,
  minutes: number,
): Promise<Record<"seconds" | "cpu" | "megabytes", number>> {
  const millis = minutes * 60_000
  const { cardAt } = setUpTrial({ ...ORDINARY_SCENARIO, rowMs: ROW_MILLIS }, millis, 1)
  const lines = ["time_ms,distance_mm"]
  for (let timeMs = 0; timeMs < millis; timeMs += ROW_MILLIS)
    lines.push(`${timeMs},${cardAt(timeMs)?.toFixed(0) ?? ""}`)
  const file = join(folder, `${minutes}.csv`)
  await writeFile(file, lines.join("\n"))

  const before = performance.now()
  const args = ["--import", REPORT_USAGE, COMMAND, "replay", file, "--json"]
  const { stderr } = await promisify(execFile)(process.execPath, args, { maxBuffer: Infinity })
  const seconds = (performance.now() - before) / 1000
  const usage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "") as NodeJS.ResourceUsage
  return { seconds, cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: usage.maxRSS / 1024 }
}

export async function measureReplay(): Promise<Row[]> {
  const folder = await mkdtemp(join(tmpdir(), "sideshow-bench-"))
  try {
    const [short, long] = [await timeReplay(folder, 10), await timeReplay(folder, 100)]
    return [
      {
        name: "Replay of ten minutes",
        value: short.seconds,
        unit: "s",
        atMost: 30,
        note: `${short.cpu.toFixed(1)} s of CPU`,
      },
      {
        name: "Ten times the recording: CPU time",
        value: long.cpu / short.cpu,
        unit: "times",
        atMost: 11,
        note: `${long.cpu.toFixed(0)} s`,
      },
      {
        name: "Ten times the recording: peak memory",
        value: long.megabytes / short.megabytes,
        unit: "times",
        atMost: 1.2,
        note: `${short.megabytes.toFixed(0)} MB, then ${long.megabytes.toFixed(0)} MB`,
      },
    ]
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
