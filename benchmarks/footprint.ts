import { buildFirmware } from "../toolchain/firmware"
import type { Start } from "../toolchain/start-board"
import { heapOf } from "./heap-probe"
import { plugInSensors, rigUp } from "./rig"
import type { Row } from "./row"
import { type Workload, runWorkload } from "./workload"

export async function measurePowerOn(start: Start): Promise<Row[]> {
  const board = await start()
  plugInSensors(board)
  board.until(() => board.lcd.isLit())
  return [{ name: "Power-on to the menu", value: board.core.now() / 1e6, unit: "s", atMost: 2 }]
}

/**
 * The most that any collection has left alive, from power-on. One board plays everything, so that whatever a
 * game leaves behind counts against the next.
 */
export async function measureHeap(start: Start, workloads: Workload[]): Promise<Row[]> {
  const board = await start()
  const heap = heapOf(board.core)
  const rig = rigUp(board)
  for (const workload of workloads) runWorkload(rig, workload, 500)
  if (heap.collections === 0) throw new Error("No garbage collection was seen.")
  const note = `of 64, over ${heap.collections} collections; ${(heap.liveBytes / 1024).toFixed(1)} kB at the last`
  return [{ name: "Peak heap", value: heap.peakBytes / 1024, unit: "kB", atMost: 48, note }]
}

export async function measureCode(): Promise<Row[]> {
  const { sizes } = await buildFirmware()
  return [{ name: "Code", value: sizes.code / 1024, unit: "kB", atMost: 56, note: "of 64" }]
}
