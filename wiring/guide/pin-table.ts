import { connections } from "../connections"
import type { Wiring } from "../wiring"
import { pinName } from "./circuits"

/** A Markdown table, with its columns padded so that it also reads well in a terminal. */
export function pinTable(wiring: Wiring): string {
  const pinsByPart = new Map<string, string[]>()
  for (const { part, signal, pin } of connections(wiring)) {
    pinsByPart.set(part, [...(pinsByPart.get(part) ?? []), `${signal} ${pinName(wiring, pin)}`])
  }
  const rows = [["Part", "Pins"], ...[...pinsByPart].map(([part, pins]) => [part, pins.join(", ")])]
  const widths = [0, 1].map((column) => Math.max(...rows.map((row) => row[column].length)))
  rows.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  )
  return rows
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n")
}
