import { Command } from "commander"
import { upTo } from "../whole-number"

interface Options {
  board: string
  seconds: number
  top: number
  late?: boolean
  json?: boolean
}

async function profile(
  name: string | undefined,
  { board, seconds, top, late, json }: Options,
): Promise<void> {
  const { allWorkloads } = await import("../../benchmarks/workloads")
  const { describeProfile, profileWorkload } = await import("../../benchmarks/profile")
  const workloads = allWorkloads()
  const workload = workloads.find((one) => one.name === name || one.name.startsWith(`${name}-`))
  if (!workload) {
    const problem = name ? `There is no game or screen "${name}".` : "Say what to profile."
    throw new Error(`${problem} Choose from: ${workloads.map((one) => one.name).join(", ")}.`)
  }
  const result = await profileWorkload(workload, seconds * 1000, late === true, { board })
  console.log(json ? JSON.stringify(result) : `${workload.name}: ${describeProfile(result, top)}`)
}

export const command: Command = new Command("profile")
  .description("play a game or screen on the virtual board, and show its time by function and line")
  .argument("[name]", "a game's id, such as drive, or a screen, such as menu")
  .option("--late", "count only the frames that took too long")
  .option("--seconds <number>", "how long to play, on the board's clock", upTo(120), 10)
  .option("--top <number>", "how many functions and lines to list", upTo(1000), 20)
  .option("--board <name>", "a wiring's name, or the path of a wiring file", "pico")
  .option("--json", "print the whole profile as JSON")
  .action(profile)
