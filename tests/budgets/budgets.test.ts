// Charged time is the same on every computer, so these hold the targets of docs/performance.md.
import { beforeAll, describe, expect, it } from "vitest"
import { measureCode } from "../../benchmarks/footprint"
import { heapOf } from "../../benchmarks/heap-probe"
import { type Rig, startRig } from "../../benchmarks/rig"
import { runWorkload } from "../../benchmarks/workload"
import { allWorkloads } from "../../benchmarks/workloads"
import { summariseFrames } from "../../simulator/frame-meter"
import { startBoard } from "../../toolchain/start-board"

const MILLIS = 20_000

describe("one virtual board with sensors, music and the dashboard on", () => {
  let rig: Rig
  beforeAll(async () => void (rig = await startRig(startBoard)))

  it.for(allWorkloads())("draws 99% of the frames of $name on time", (workload) => {
    const { onTime, idle } = summariseFrames(runWorkload(rig, workload, MILLIS))
    expect(onTime, `npx sideshow profile ${workload.name} --late`).toBeGreaterThanOrEqual(0.99)
    if (workload.name === "drive") expect(idle).toBeGreaterThanOrEqual(0.2)
  })

  it("has by then never needed more than 48 kB of heap", () => {
    const { peakBytes, collections } = heapOf(rig.board.core)
    expect(collections).toBeGreaterThan(100)
    expect(peakBytes).toBeLessThanOrEqual(48 * 1024)
  })
})

it("fits the code in 56 kB", async () => {
  const [{ value }] = await measureCode()
  expect(value).toBeLessThanOrEqual(56)
})
