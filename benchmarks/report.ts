import type { Row } from "./row"
import type { Result } from "./run"
import type { Place } from "./sections"
import { columns } from "./table"

export const PLACE_NAMES: Record<Place, string> = {
  virtual: "Virtual board",
  pico: "Emulated Pico",
  computer: "This computer",
}

function quantity(value: number | null, unit: string): string {
  // JSON has no infinity.
  if (value === null || value === Infinity) return "never"
  const digits = Number(value.toFixed(value < 10 ? 2 : 1))
  return `${digits}${unit === "%" ? "" : " "}${unit}`.trim()
}

function target({ atMost, atLeast, unit }: Row): string {
  if (atMost !== undefined) return `≤ ${quantity(atMost, unit)}`
  return atLeast === undefined ? "" : `≥ ${quantity(atLeast, unit)}`
}

function describePlace(place: Place, results: Result[]): string {
  const rows = results
    .flatMap((result) => result.rows)
    .map((row) => [
      row.name,
      quantity(row.value, row.unit),
      target(row),
      row.met === false ? "MISSED" : "",
      row.note ?? "",
    ])
  const absences = new Map<string, string[]>()
  for (const { section, skipped, failed } of results) {
    const reason = skipped ? `skipped: ${skipped}` : failed && `FAILED: ${failed}`
    if (reason) absences.set(reason, [...(absences.get(reason) ?? []), section])
  }
  const notes = [...absences].map(([reason, sections]) => `${sections.join(", ")} ${reason}`)
  return [PLACE_NAMES[place], columns("lrrll", rows), ...notes].filter(Boolean).join("\n")
}

export function describeResults(results: Result[]): string {
  const places = [...new Set(results.map(({ place }) => place))]
  const judged = results.flatMap(({ rows }) => rows).filter(({ met }) => met !== undefined)
  return [
    ...places.map((place) =>
      describePlace(
        place,
        results.filter((result) => result.place === place),
      ),
    ),
    `Targets met: ${judged.filter(({ met }) => met).length} of ${judged.length}`,
  ].join("\n\n")
}
