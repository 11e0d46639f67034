import Papa from "papaparse"
import { type Column, type Header, parseHeader } from "./header"
import { MOST_HOURS, type Recording, type Row, checkRecordingSize } from "./recording"

const LINES_BEFORE_HEADER = 50
const LONGEST_LINE = 10_000
/** A spreadsheet's errors begin with # as well, and must not pass for comments. */
const COMMENT = /^\s*#(?![A-Z/0]+[!?]|N\/A)/
const NO_ECHO_HINT = "for no echo, leave it empty or write 0"
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

interface Line {
  number: number
  text: string
}

function onLine<Result>(number: number, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    throw new Error(`line ${number}: ${(error as Error).message}`, { cause: error })
  }
}

function lineOf(number: number, text: string): Line {
  if (text.includes("\0")) throw new Error(`line ${number}: this is not UTF-8 text; save it as "CSV UTF-8"`)
  if (text.length > LONGEST_LINE) throw new Error(`line ${number}: too long; this is not a CSV file`)
  return { number, text }
}

function* linesOf(chunks: Iterable<Uint8Array>): Generator<Line> {
  const decoder = new TextDecoder()
  let number = 0
  let bytes = 0
  let rest = ""
  for (const chunk of chunks) {
    checkRecordingSize((bytes += chunk.length))
    // A return at the very end may be half of a line break, so it waits for the next chunk.
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r{0,2}\n|\r(?!\r?$)/)
    rest = lines.pop() ?? ""
    for (const text of lines) yield lineOf(++number, text)
    // A file with no line breaks is refused here, before it fills the memory.
    lineOf(number + 1, rest)
  }
  yield lineOf(number + 1, rest + decoder.decode())
}

const quoted = (cell: string): string => JSON.stringify(cell.length > 30 ? `${cell.slice(0, 30)}...` : cell)

function readNumber(cell: string, column: Column, delimiter: string): number {
  if (!cell) throw new Error(`${column.heading} is empty`)
  const digits = cell.replace(",", ".")
  if (!NUMBER.test(digits) || !Number.isFinite(Number(digits))) {
    const hint = column.quantity === "distance" ? `; ${NO_ECHO_HINT}` : ""
    throw new Error(`${column.heading} is ${quoted(cell)}, which is not a plain number${hint}`)
  }
  // Semicolons go with decimal commas; elsewhere, the point is the decimal mark.
  const grouped = delimiter === ";" ? /^[1-9]\.\d{3}$/ : /^[1-9]\d{0,2},\d{3}$/
  if (column.quantity !== "light" && column.scale <= 1 && grouped.test(cell)) {
    throw new Error(`${quoted(cell)} could be a decimal or thousands; save without thousands separators`)
  }
  // Rounding makes 1.001 s exactly 1001 ms.
  return Number((Number(digits) * column.scale).toFixed(6))
}

/** Returns `undefined` for a blank row or a comment. */
function readRow(text: string, { kind, delimiter, width, time, value }: Header): Row | undefined {
  if (COMMENT.test(text)) return undefined
  const { data, errors } = Papa.parse<string[]>(text.replace(/" +$/, '"'), { delimiter, newline: "\n" })
  if (errors.length) throw new Error(errors[0].message.toLowerCase())
  const cells = (data[0] ?? []).map((cell) => cell.trim())
  if (!cells.some(Boolean)) return undefined
  if (cells.slice(width).some(Boolean)) {
    throw new Error(`${cells.length} values under ${width} headings; with decimal commas, use semicolons`)
  }
  const timeMs = readNumber(cells[time.index], time, delimiter)
  if (cells.length <= value.index) throw new Error(`the row ends before its ${value.heading}`)
  const cell = cells[value.index]
  const reading = kind === "distance" && !cell ? 0 : readNumber(cell, value, delimiter)
  if (kind === "light" && (reading < 0 || reading > 1)) {
    throw new Error(`${value.heading} is ${cell}; it must be from 0 to 1 of the ADC's range`)
  }
  if (reading < 0) throw new Error(`${value.heading} is negative; ${NO_ECHO_HINT}`)
  return { timeMs, value: reading }
}

function* readRows(lines: Iterable<Line>, header: Header, headerLine: number): Generator<Row> {
  let firstMs: number | undefined
  let lastMs = -Infinity
  for (const { number, text } of lines) {
    const row = onLine(number, () => readRow(text, header))
    if (!row) continue
    firstMs ??= row.timeMs
    if (row.timeMs < lastMs) {
      throw new Error(`line ${number}: time goes backwards, from ${lastMs} ms to ${row.timeMs} ms`)
    }
    if (row.timeMs - firstMs > MOST_HOURS * 3_600_000) {
      throw new Error(`line ${number}: over ${MOST_HOURS} hours after the first row; check the unit of time`)
    }
    lastMs = row.timeMs
    yield row
  }
  if (firstMs === undefined) throw new Error(`line ${headerLine}: there are no rows under this header`)
}

/** Reads UTF-8 CSV a piece at a time. Each error names the line and the cause. */
export function readRecording(chunks: Iterable<Uint8Array>): Recording {
  const lines = linesOf(chunks)
  let first: Line | undefined
  for (let next = lines.next(); !next.done && next.value.number <= LINES_BEFORE_HEADER; next = lines.next()) {
    const { number, text } = next.value
    const header = onLine(number, () => parseHeader(text))
    if (header) return { kind: header.kind, rows: readRows(lines, header, number) }
    if (text.trim()) first ??= next.value
  }
  const found = first ? `found ${quoted(first.text)}` : "the file is empty"
  throw new Error(
    `line ${first?.number ?? 1}: expected the header time_ms,distance_mm or time_ms,light, but ${found}`,
  )
}
