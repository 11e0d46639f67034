import { execFileSync } from "node:child_process"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { expect, test } from "vitest"
import { formatRecording } from "../../recordings/recording"
import { replayLight } from "../../recordings/replay-light"
import { seededRandom } from "../../simulator/random"
import { startBoard } from "../../toolchain/start-board"

/** A cell with plain first-order lags, unlike the simulator's. `light` is 1 in the room alone. */
function record(light, { room = 0.3, hertz = 200, riseMs = 30, fallMs = 60, noise = 0.003, fromMs = 0 }) {
  const random = seededRandom(4)
  const rows = []
  let conductance = room / (1 - room)
  for (let ms = 0; ms < 4000; ms++) {
    const settled = (room / (1 - room)) * light(ms) ** 0.7
    conductance += (settled - conductance) * (1 - Math.exp(-1 / (settled > conductance ? riseMs : fallMs)))
    const value = conductance / (1 + conductance) + (random() - random()) * 2.4 * noise
    if (ms % (1000 / hertz) === 0) rows.push({ timeMs: fromMs + ms, value: Math.min(Math.max(value, 0), 1) })
  }
  return rows
}

const FLASHES = [400, 1111, 1500, 3300]
const flashes = (gain) => (ms) => (FLASHES.some((at) => ms >= at && ms < at + 30) ? gain : 1)
const shadow = (ms) => (ms > 1900 && ms < 2700 ? 0.35 : 1)
const flicker = (ms) => 0.3 * Math.sin(2 * Math.PI * 0.12 * ms)

test.each([
  ["a slow cell, with a shadow", (ms) => flashes(2)(ms) * shadow(ms), {}],
  ["50 rows a second, from a late start", flashes(2), { hertz: 50, fromMs: 86_000 }],
  [
    "a quick cell in flicker",
    (ms) => flashes(2)(ms) + flicker(ms),
    { room: 0.8, hertz: 1000, riseMs: 5, fallMs: 8 },
  ],
  ["a dark room and a laser that clips", flashes(1e7), { room: 0.004, noise: 0.0005, fallMs: 15 }],
])("each flash is one hit, on the file's clock: %s", async (_, light, options) => {
  const times = replayLight(await startBoard(), record(light, options))
  expect(times).toHaveLength(FLASHES.length)
  for (const [index, time] of times.entries()) {
    const delay = time - (options.fromMs ?? 0) - FLASHES[index]
    expect(delay).toBeGreaterThanOrEqual(0)
    expect(delay).toBeLessThan(50)
  }
})

test("light that has stepped up and stayed is a hit again when it doubles", async () => {
  const steps = (ms) => (ms < 1000 ? 1 : ms < 2500 ? 20 : 40)
  const times = replayLight(await startBoard(), record(steps, { room: 0.05, riseMs: 15 }))
  expect(times).toEqual([expect.closeTo(1025, -1.7), expect.closeTo(2525, -1.7)])
})

test("the command prints the hits as JSON", () => {
  const folder = mkdtempSync(join(tmpdir(), "sideshow-"))
  const file = join(folder, "beam.csv")
  const rows = [
    [0, 0.3],
    [1000, 1],
    [2000, 1],
  ].map(([timeMs, value]) => ({ timeMs, value }))
  writeFileSync(file, formatRecording("light", rows))
  const output = execFileSync(process.execPath, ["bin/sideshow.js", "replay", file, "--json"], {
    encoding: "utf8",
  })
  rmSync(folder, { recursive: true })
  expect(JSON.parse(output)).toEqual({ hits: [{ timeMs: expect.closeTo(1015, -1.5) }] })
})
