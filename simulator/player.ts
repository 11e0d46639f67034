import type { Bench } from "./bench"
import type { Core } from "./core"
import type { ButtonName } from "./parts/buttons"

/** A bench with someone in front of it, for tests and benchmarks. */
export interface Board<Chip extends Core = Core> extends Bench<Chip> {
  /** All that the program has printed, and any crash report. */
  logs: string[]
  /** Holds a button for exactly `holdMillis`, then leaves the firmware time to show the outcome. */
  tap(name: ButtonName, holdMillis?: number): void
  /** Runs until `condition` holds, and returns the milliseconds that took. Throws after `timeoutMillis`. */
  until(condition: () => boolean, timeoutMillis?: number): number
  /** Runs from power-on until the menu is up and takes input. */
  untilMenu(): void
}

const AFTER_TAP_MILLIS = 150
const BOOT_MILLIS = 2000

export function withPlayer<Chip extends Core>(bench: Bench<Chip>, hasLcd: boolean): Board<Chip> {
  const { core, buttons, lcd } = bench
  const logs: string[] = []
  core.onLog((line) => logs.push(line))

  function until(condition: () => boolean, timeoutMillis = 5000): number {
    const start = core.now()
    while (!condition()) {
      if (core.now() - start > timeoutMillis * 1000) {
        throw new Error(
          [`Waited ${timeoutMillis} ms in vain for ${condition}`, ...logs.slice(-12)].join("\n"),
        )
      }
      bench.run(1)
    }
    return (core.now() - start) / 1000
  }

  return {
    ...bench,
    logs,
    until,
    tap(name, holdMillis = 50) {
      buttons.set(name, true)
      core.at(core.now() + holdMillis * 1000, () => buttons.set(name, false))
      bench.run(holdMillis + AFTER_TAP_MILLIS)
    },
    untilMenu() {
      if (hasLcd) until(() => lcd.isLit() && lcd.pixels.some((pixel, _, all) => pixel !== all[0]))
      else core.runUntil(BOOT_MILLIS * 1000)
      bench.run(AFTER_TAP_MILLIS)
    },
  }
}
