import Papa from "papaparse"

export type RecordingKind = "distance" | "light"

/** A distance is in millimetres, with 0 for no echo. Light is from 0 to 1 of the ADC's range. */
export interface Row {
  timeMs: number
  value: number
}

export interface Recording {
  kind: RecordingKind
  /** In order of time. They are read as they are asked for, once, so a bad line throws from here. */
  rows: Iterable<Row>
}

export const MOST_MEGABYTES = 64
export const MOST_HOURS = 4

const HEADINGS: Record<RecordingKind, string> = { distance: "distance_mm", light: "light" }

export function checkRecordingSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`the file is over ${MOST_MEGABYTES} MB, the limit for a recording; split it`)
  }
}

export function formatRecording(kind: RecordingKind, rows: Row[]): string {
  const data = rows.map(({ timeMs, value }) => [timeMs, value])
  return `${Papa.unparse({ fields: ["time_ms", HEADINGS[kind]], data }, { newline: "\n" })}\n`
}
