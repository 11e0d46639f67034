import { describeProgress, fractionDone, type OnProgress } from "../progress"

const BAR_WIDTH = 24

/** Prints a line for each state. On a terminal, a state of known length has a bar that fills. */
export function progressLine(out: NodeJS.WriteStream = process.stdout): OnProgress {
  let shown = ""
  return (progress) => {
    const label = describeProgress(progress)
    const fraction = fractionDone(progress)
    if (label !== shown) out.write(`${label}…\n`)
    shown = label
    if (fraction === undefined || !out.isTTY) return
    const bar = "█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")
    out.moveCursor(0, -1)
    out.write(`${label} ${bar} ${Math.floor(fraction * 100)}%\n`)
  }
}
