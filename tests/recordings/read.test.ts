import fc from "fast-check"
import { expect, it } from "vitest"
import { readRecording } from "../../recordings/read"
import { formatRecording } from "../../recordings/recording"

const encode = (text) => (typeof text === "string" ? new TextEncoder().encode(text) : text)
const pairsOf = (chunks) => [...readRecording(chunks).rows].map(({ timeMs, value }) => [timeMs, value])
const read = (text) => pairsOf([encode(text)])

const HEADER = "time_ms,distance_mm\n"

const SAVED_AS = {
  plain: `${HEADER}0,35.5\n1001,\n1500,0\n2000,175\n`,
  "Windows, with a byte-order mark": "\ufefftime_ms,distance_mm\r\n0,35.5\r\n1001,\r\n1500,0\r\n2000,175",
  "returns alone": "time_ms,distance_mm\r0,35.5\r1001,\r1500,0\r2000,175\r",
  "semicolons and decimal commas": "time_ms;distance_mm\n0;35,5\n1001;\n1500;0\n2000;175\n",
  tabs: "time_ms\tdistance_mm\n0\t35.5\n1001\t\n1500\t0\n2000\t175\n",
  "quotes and spaces": '"Time_MS", DISTANCE_MM\n"0","35,5" \n 1001 , \n1500,0\n2000,1.75e2\n',
  "a title, comments and blank rows": `Sonar, bench 2\n\n${HEADER}0,35.5\n,\n\n# tilt\n1001,\n1500,0\n2000,175\n\n`,
  "seconds and centimetres": "Time (s);Distance [cm]\n0;3,55\n1,001;\n1,5;0\n2;17,5\n",
  "other columns, in another order": "n,distance_mm,time_ms\n1,35.5,0\n2,,1001\n3,0,1500\n4,175,2000\n",
}

it.each(Object.entries(SAVED_AS))("reads the same rows from: %s", (_, text) => {
  const rows = [
    [0, 35.5],
    [1001, 0],
    [1500, 0],
    [2000, 175],
  ]
  expect(read(text)).toEqual(rows)
  expect(pairsOf([...encode(text)].map((byte) => Uint8Array.of(byte)))).toEqual(rows)
})

it.each([
  ["", /line 1: .*the file is empty/],
  ["0,35\n30,36\n", /line 1: expected the header .*found "0,35"/],
  [HEADER, /line 1: there are no rows/],
  ["time,distance_mm\n0,35", /line 1: the unit of "time" is not clear/],
  ["time_ms,distance_mm,distance_cm\n0,35,3.5", /line 1: both .* could be meant/],
  [`${HEADER}0,35\n\n30,far`, /line 4: distance_mm is "far", which is not a plain number; for no echo/],
  [`${HEADER}0,35\n#DIV/0!,35`, /line 3: time_ms is "#DIV\/0!"/],
  [`${HEADER},35`, /line 2: time_ms is empty/],
  [`${HEADER}0,35\n30`, /line 3: the row ends before its distance_mm/],
  [`${HEADER}0,-1`, /line 2: distance_mm is negative/],
  [`${HEADER}30,35\n20,35`, /line 3: time goes backwards/],
  [`${HEADER}0,35,5`, /line 2: 3 values under 2 headings; with decimal commas, use semicolons/],
  [`${HEADER}0,35\n"1,000",35`, /line 3: "1,000" could be a decimal or thousands/],
  ["time_ms;distance_mm\n1.000;35", /line 2: "1.000" could be a decimal or thousands/],
  [`${HEADER}0,"35`, /line 2: quoted field unterminated/],
  [`${HEADER}0,35\n15000000,35`, /line 3: over 4 hours/],
  ["time_ms,light\n0,512", /line 2: light is 512; it must be from 0 to 1/],
  ["time_ms,light\n0,", /line 2: light is empty/],
  [Buffer.from(`\ufeff${HEADER}0,35`, "utf16le"), /line 1: this is not UTF-8 text/],
])("refuses %j with the line and the cause", (text, message) => {
  expect(() => read(text)).toThrow(message)
})

it.each([
  ["one endless line", "x".repeat(65_536), /line 2: too long/, 1],
  ["endless comments", `#${"x".repeat(4094)}\n`.repeat(256), /over 64 MB/, 64],
])("stops reading %s", (_, text, message, chunkCount) => {
  const chunk = encode(text)
  let taken = 0
  function* endless() {
    yield encode(HEADER)
    while (++taken) yield chunk
  }
  expect(() => pairsOf(endless())).toThrow(message)
  expect(taken).toBe(chunkCount)
})

it("reads back whatever the dashboard records", () => {
  const steps = fc.array(fc.tuple(fc.nat(500), fc.nat(1000)), { minLength: 1 })
  fc.assert(
    fc.property(fc.constantFrom("distance", "light"), steps, (kind, pairs) => {
      let timeMs = 0
      const rows = pairs.map(([gap, level]) => ({
        timeMs: (timeMs += gap),
        value: kind === "light" ? level / 1000 : level,
      }))
      const recording = readRecording([encode(formatRecording(kind, rows))])
      expect([recording.kind, [...recording.rows]]).toEqual([kind, rows])
    }),
    { seed: 1 },
  )
})

it("gives rows in order or names a line, whatever a file holds", () => {
  const junk = fc.string({ unit: fc.constantFrom(...'0123456789,,;.\n\n\r"-e# x') })
  fc.assert(
    fc.property(junk, (text) => {
      let rows
      try {
        rows = read(HEADER + text)
      } catch (error) {
        return /^line \d+: /.test(error.message)
      }
      return rows.every(([timeMs, mm], index) => mm >= 0 && timeMs >= rows[Math.max(index - 1, 0)][0])
    }),
    { seed: 1, numRuns: 1000 },
  )
})
