// If this fails, refit simulator/vm/costs.ts. docs/simulator.md says how.
import { expect, it } from "vitest"
import { timeWorkload } from "../../benchmarks/frames"
import { measurePuzzles } from "../../benchmarks/puzzles"
import { allWorkloads } from "../../benchmarks/workloads"
import { pick } from "../soak/length"
import { startBoard } from "../../toolchain/start-board"
import { describeOnPico } from "./files"

const startPico = (options) => startBoard({ ...options, core: "pico" })

function expectClose(name, virtualMillis, picoMillis) {
  const error = virtualMillis / picoMillis - 1
  console.log(
    `${name}: ${virtualMillis.toFixed(1)} ms against ${picoMillis.toFixed(1)} (${(100 * error).toFixed(1)}%)`,
  )
  expect(Math.abs(error)).toBeLessThanOrEqual(0.15)
}

describeOnPico("the virtual board's time is within 15% of the time", () => {
  it.each(allWorkloads())("for a frame of $name", async (workload) => {
    const mean = async (start) => (await timeWorkload(start, workload, pick(3, 10))).meanMillis
    expectClose(workload.name, await mean(startBoard), await mean(startPico))
  })

  it("for generating the largest maze", async () => {
    const worst = async (start) => (await measurePuzzles(start)).worstMillis
    expectClose("maze", await worst(startBoard), await worst(startPico))
  })
})
