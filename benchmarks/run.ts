import { execFile } from "node:child_process"
import { availableParallelism } from "node:os"
import { promisify } from "node:util"
import { messageOf } from "../flash/errors"
import { games } from "../shared/engine/game"
import { findPicoFiles } from "../simulator/pico/files"
import { buildFirmware } from "../toolchain/firmware"
import { startBoard } from "../toolchain/start-board"
import { COMMAND } from "./host"
import { type Row, isMet } from "./row"
import { type Place, SECTIONS, type Section } from "./sections"

/** One section in one place. Without rows, it says why it was skipped or how it failed. */
export interface Result {
  section: string
  place: Place
  rows: (Row & { met?: boolean })[]
  skipped?: string
  failed?: string
}

interface Job {
  section: Section
  place: Place
}

/** With no `names`, every section. */
export function planJobs(names: string[], only?: Place): Job[] {
  const known = SECTIONS.map(({ name }) => name)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown !== undefined)
    throw new Error(`There is no section "${unknown}". Choose from: ${known.join(", ")}.`)
  const jobs = SECTIONS.filter(({ name }) => names.length === 0 || names.includes(name))
    .flatMap((section) => section.places.map((place) => ({ section, place })))
    .filter(({ place }) => (only ?? place) === place)
  if (jobs.length === 0) throw new Error(`None of these sections is measured with --on ${only}.`)
  return jobs
}

function reasonToSkip({ section: { game, obstacle }, place }: Job): string | undefined {
  if (game && !games.some(({ id }) => id === game)) return `"${game}" is not in shared/games/list.ts`
  const files = place === "pico" && findPicoFiles()
  return typeof files === "string" ? files : obstacle?.()
}

const blank = ({ section, place }: Job): Result => ({ section: section.name, place, rows: [] })

async function runHere(job: Job, length: number): Promise<Result> {
  const core = job.place === "pico" ? "pico" : "virtual"
  try {
    const rows = await job.section.measure((options) => startBoard({ ...options, core }), length)
    return { ...blank(job), rows: rows.map((row) => ({ ...row, met: isMet(row) })) }
  } catch (error) {
    return { ...blank(job), failed: messageOf(error) }
  }
}

async function runApart(job: Job, length: number): Promise<Result> {
  const args = [COMMAND, "bench", job.section.name, "--on", job.place, "--length", `${length}`, "--json"]
  // A section that fails still prints its result.
  const { stdout, message } = await promisify(execFile)(process.execPath, args).catch((error) => error)
  return stdout ? (JSON.parse(stdout) as Result[])[0] : { ...blank(job), failed: message }
}

/**
 * A board's figures do not depend on the computer's load, so those jobs share its cores. The computer's own
 * figures come last, one at a time.
 */
export async function runJobs(
  jobs: Job[],
  length: number,
  onDone: (result: Result) => void,
): Promise<Result[]> {
  await buildFirmware()
  const results = new Map<Job, Result>()
  async function work(queue: Job[]): Promise<void> {
    for (let job; (job = queue.shift());) {
      const skipped = reasonToSkip(job)
      const result = skipped
        ? { ...blank(job), skipped }
        : await (jobs.length > 1 ? runApart : runHere)(job, length)
      results.set(job, result)
      onDone(result)
    }
  }
  const at = (wanted: Place): Job[] => jobs.filter(({ place }) => place === wanted)
  const slowestFirst = [...at("pico"), ...at("virtual")]
  await Promise.all(Array.from({ length: availableParallelism() }, () => work(slowestFirst)))
  await work(at("computer"))
  return jobs.flatMap((job) => results.get(job) ?? [])
}
