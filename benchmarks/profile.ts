import { type Frame, type FrameSummary, isLate, summariseFrames } from "../simulator/frame-meter"
import { type Profile, Profiler, type Sample } from "../simulator/vm/profiler"
import { type BuildOptions, buildFirmware } from "../toolchain/firmware"
import { startBoard } from "../toolchain/start-board"
import { startRig } from "./rig"
import { columns } from "./table"
import { type Workload, runWorkload } from "./workload"

export interface WorkloadProfile extends Profile {
  summary: FrameSummary
  /** How many frames the profile adds up. */
  profiledFrames: number
}

/** Profiles a workload on the virtual board: all of its frames, or only those that took too long. */
export async function profileWorkload(
  workload: Workload,
  millis: number,
  onlyLate: boolean,
  build: BuildOptions,
): Promise<WorkloadProfile> {
  const profiler = new Profiler((await buildFirmware(build)).debugInfo)
  const rig = await startRig(startBoard, { ...build, profiler })
  const samples = new Map<Frame, Sample>()
  const frames = runWorkload(rig, workload, millis, (frame, isFirst) => {
    const sample = profiler.take()
    // The first sample also holds the opening.
    if (!isFirst && (!onlyLate || isLate(frame))) samples.set(frame, sample)
  })
  const profiled = frames.flatMap((frame) => samples.get(frame) ?? [])
  return {
    summary: summariseFrames(frames),
    profiledFrames: profiled.length,
    ...profiler.profile(profiled),
  }
}

const LONGEST_TEXT = 70

export function describeProfile(profile: WorkloadProfile, rows: number): string {
  const { summary, profiledFrames, programMicros, collectionMicros, functions, lines } = profile
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
  const each = (micros: number): string => (micros / profiledFrames).toFixed(0)
  const place = ({ path, line }: { path: string; line: number }): string =>
    `${path.replace(/^\.\//, "")}:${line}`
  const overview = [
    `${summary.perSecond.toFixed(1)} frames a second, ${percent(summary.onTime)} on time, ${percent(summary.idle)} idle`,
    `A frame takes ${summary.meanMillis.toFixed(1)} ms on average, ${summary.p99Millis.toFixed(1)} at p99 and ` +
      `${summary.worstMillis.toFixed(1)} at worst, and sends ${(summary.meanBytes / 1024).toFixed(1)} kB`,
  ]
  if (profiledFrames === 0) return [...overview, "No frame was late."].join("\n")
  return [
    ...overview,
    "",
    `Microseconds a frame, over ${profiledFrames} frames: ${each(programMicros)} in the program, of which ` +
      `${each(collectionMicros)} collecting garbage`,
    "",
    columns("rrrll", [
      ["Self", "Total", "Calls", "Function", ""],
      ...functions
        .slice(0, rows)
        .map((cost) => [
          each(cost.selfMicros),
          each(cost.totalMicros),
          (cost.calls / profiledFrames).toFixed(1),
          cost.name,
          place(cost),
        ]),
    ]),
    "",
    columns("rll", [
      ["Self", "Line", ""],
      ...lines
        .slice(0, rows)
        .map((line) => [each(line.micros), place(line), line.text.slice(0, LONGEST_TEXT)]),
    ]),
  ].join("\n")
}
