/** Where an installation, an update or a restore stands. `done` and `total` count bytes. */
export type Progress =
  | { state: "waiting"; for: "board" | "bootsel" | "bootloader" | "restart" }
  | { state: "downloading"; done: number; total: number }
  | { state: "connecting" }
  | { state: "backing-up" }
  | { state: "erasing" }
  | { state: "writing"; done: number; total: number }
  | { state: "verifying" }
  | { state: "restoring" }
  | { state: "starting" }

export type OnProgress = (progress: Progress) => void

const WAITING = {
  board: "Waiting for a board: plug it in (a new Pico with its BOOTSEL button held)",
  bootsel: "Unplug the Pico, then hold its BOOTSEL button while you plug it back in",
  bootloader: "Hold the board's BOOT button, tap RESET, then let go of BOOT",
  restart: "Waiting for the board to restart",
}

const LABELS = {
  downloading: "Downloading the runtime",
  connecting: "Connecting",
  "backing-up": "Backing up the saves",
  erasing: "Erasing the old program",
  writing: "Writing",
  verifying: "Checking what was written",
  restoring: "Putting the saves on the board",
  starting: "Starting",
}

export function describeProgress(progress: Progress): string {
  return progress.state === "waiting" ? WAITING[progress.for] : LABELS[progress.state]
}

/** From 0 to 1, for the states that have a known length. */
export function fractionDone(progress: Progress): number | undefined {
  return "total" in progress && progress.total > 0 ? Math.min(1, progress.done / progress.total) : undefined
}
