import { InvalidArgumentError, type Command } from "commander"
import type { Search } from "../flash/node/boards"

export interface BoardOptions {
  port?: string
  drive?: string
  wait: number
}

function parseSeconds(text: string): number {
  if (!/^\d{1,3}$/.test(text))
    throw new InvalidArgumentError("Give a whole number of seconds, from 0 to 999.")
  return Number(text)
}

/** The options of every command that looks for a real board. */
export function withBoardOptions(command: Command): Command {
  return command
    .option("--port <path>", "the board's serial port, if it is not found by itself")
    .option("--wait <seconds>", "how long to wait for a board to be plugged in", parseSeconds, 30)
}

export async function searchFor(options: BoardOptions): Promise<Search> {
  const { systemHost } = await import("../flash/node/boards")
  const { progressLine } = await import("../flash/node/progress-line")
  return {
    host: systemHost(options),
    named: options,
    waitSeconds: options.wait,
    onProgress: progressLine(),
  }
}
