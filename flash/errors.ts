const CURES = {
  "no-board":
    "Plug it in with a data cable (a charge-only cable powers a board but hides it); hold a new Pico's BOOTSEL button while you do.",
  "several-boards": "Unplug the others, or choose one with --port or --drive.",
  "port-busy": "Close whatever holds it (a dashboard tab, a serial monitor, an editor) and try again.",
  "no-permission":
    'On Linux run "sudo usermod -aG dialout $USER" (the group is uucp on Arch), then log out and in again.',
  "not-in-bootsel": "Unplug it, hold its BOOTSEL button while you plug it back in, and try again.",
  "drive-not-mounted": "Open the RPI-RP2 drive in your file manager and try again, or give --drive.",
  "not-in-bootloader": "Hold its BOOT button, tap RESET (or EN), let go of BOOT, and try again.",
  "wrong-chip": "Choose the wiring for the board that is plugged in (--board).",
  "wrong-runtime": 'Run "sideshow flash --reinstall" to replace it; the saves are kept.',
  "no-answer": 'Replug it and try again, or run "sideshow flash", which can reach it through its bootloader.',
  unplugged: "Check the cable and try again: the board can always be flashed anew.",
  "write-failed": "Try again with a short cable, no hub, and the servos unplugged.",
  "program-too-large": "Take out a game or some of its data.",
  "bad-runtime": "Use the file from the pinned DeviceScript release.",
  "download-failed": "Check the connection and try again.",
  "bad-backup": "Nothing was written.",
  "backup-failed": "Nothing was written to the board. Make room for the backup, and try again.",
}

export type FlashErrorCode = keyof typeof CURES

/** A failure that a user can cure. The message is one line: what happened, then what to do. */
export class FlashError extends Error {
  override name = "FlashError"

  constructor(
    readonly code: FlashErrorCode,
    readonly problem: string,
    readonly cure: string = CURES[code],
  ) {
    super(`${problem} ${cure}`)
  }
}

export const hasCode = (error: unknown, ...codes: FlashErrorCode[]): error is FlashError =>
  error instanceof FlashError && codes.includes(error.code)

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
