import Papa from "papaparse"
import type { RecordingKind } from "./recording"

export interface Column {
  quantity: "time" | RecordingKind
  index: number
  heading: string
  /** Turns the file's unit into milliseconds or millimetres. */
  scale: number
}

export interface Header {
  kind: RecordingKind
  delimiter: string
  width: number
  time: Column
  value: Column
}

interface Quantity {
  id: Column["quantity"]
  /** Matches a heading stripped to its letters, and captures the unit. */
  name: RegExp
  units: [unit: RegExp, scale: number][]
  examples: string
}

const TIME: Quantity = {
  id: "time",
  name: /^(?:time(?:stamp)?|elapsed(?:time)?)(?:in)?(.*)$/,
  units: [
    [/^(ms|msec|millis|milliseconds?)$/, 1],
    [/^(s|secs?|seconds?)$/, 1000],
    [/^([uµμ]s|micros|microseconds?)$/, 0.001],
  ],
  examples: "time_ms or time_s",
}
const DISTANCE: Quantity = {
  id: "distance",
  name: /^(?:dist(?:ance)?|range)(?:in(?=[mci]\w))?(.*)$/,
  units: [
    [/^(mm|millimet(re|er)s?)$/, 1],
    [/^(cm|centimet(re|er)s?)$/, 10],
    [/^(m|met(re|er)s?)$/, 1000],
    [/^(in|inch(es)?)$/, 25.4],
  ],
  examples: "distance_mm or distance_cm",
}
const LIGHT: Quantity = {
  id: "light",
  name: /^light(.*)$/,
  units: [[/^$/, 1]],
  examples: "light, from 0 to 1",
}

const lettersOf = (heading: string): string => heading.toLowerCase().replace(/\P{L}/gu, "")

function findColumn(headings: string[], quantity: Quantity): Column {
  const named = headings.flatMap((heading, index) => {
    const unit = quantity.name.exec(lettersOf(heading))?.[1]
    if (unit === undefined) return []
    const scale = quantity.units.find(([name]) => name.test(unit))?.[1]
    return { quantity: quantity.id, index, heading: heading.trim(), scale }
  })
  const usable = named.filter((column): column is Column => column.scale !== undefined)
  if (usable.length === 1) return usable[0]
  throw new Error(
    usable.length
      ? `both "${usable[0].heading}" and "${usable[1].heading}" could be meant; keep one`
      : `the unit of "${named[0].heading}" is not clear; name the column ${quantity.examples}`,
  )
}

/** Returns `undefined` for a line that is no header, such as a title. */
export function parseHeader(line: string): Header | undefined {
  for (const delimiter of ",;\t|") {
    const [headings = []] = Papa.parse<string[]>(line, { delimiter }).data
    const has = ({ name }: Quantity): boolean => headings.some((heading) => name.test(lettersOf(heading)))
    if (!has(TIME) || !(has(DISTANCE) || has(LIGHT))) continue
    if (has(DISTANCE) && has(LIGHT)) throw new Error("there is a distance and a light column; keep one")
    return {
      kind: has(DISTANCE) ? "distance" : "light",
      delimiter,
      width: headings.length,
      time: findColumn(headings, TIME),
      value: findColumn(headings, has(DISTANCE) ? DISTANCE : LIGHT),
    }
  }
}
