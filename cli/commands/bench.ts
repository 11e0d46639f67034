import { Command, Option } from "commander"
import type { Place } from "../../benchmarks/sections"
import { upTo } from "../whole-number"

interface Options {
  on?: Place
  length: number
  json?: boolean
}

async function bench(names: string[], { on, length, json }: Options): Promise<void> {
  const { planJobs, runJobs } = await import("../../benchmarks/run")
  const { PLACE_NAMES, describeResults } = await import("../../benchmarks/report")
  const jobs = planJobs(names, on)
  let done = 0
  const results = await runJobs(jobs, length, ({ section, place }) => {
    if (jobs.length > 1) console.error(`[${++done}/${jobs.length}] ${PLACE_NAMES[place]}: ${section}`)
  })
  console.log(json ? JSON.stringify(results) : describeResults(results))
  if (results.some(({ failed }) => failed)) process.exitCode = 1
}

export const command: Command = new Command("bench")
  .description("measure the firmware at its pins, beside its targets and baselines")
  .argument(
    "[sections...]",
    "any of frames, steering, noise, rooms, buttons, laser, screens, puzzles, boot, heap, code, dashboard, headless and replay",
  )
  .addOption(new Option("--on <place>", "measure only there").choices(["virtual", "pico", "computer"]))
  .option("--length <times>", "take that many times more frames and slides", upTo(100), 1)
  .option("--json", "print the results as JSON")
  .action(bench)
