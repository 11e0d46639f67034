import { VirtualCore } from "../simulator/vm"
import { buildFirmware } from "../toolchain/firmware"
import type { Start } from "../toolchain/start-board"
import { type Rig, plugInSensors, startRig } from "./rig"
import type { Row } from "./row"
import { type Workload, runWorkload } from "./workload"

export async function measurePowerOn(start: Start): Promise<Row[]> {
  const board = await start()
  plugInSensors(board)
  board.until(() => board.lcd.isLit())
  return [{ name: "Power-on to the menu", value: board.core.now() / 1e6, unit: "s", atMost: 2 }]
}

/** The most that any collection has left alive. No pin shows it, so only the virtual board can tell. */
export function heapRow({ board: { core } }: Rig): Row {
  if (!(core instanceof VirtualCore)) throw new Error("Only the virtual board can measure the heap.")
  const note = `of 64, over ${core.heap.collections} collections; ${(core.heap.liveBytes / 1024).toFixed(1)} kB at the last`
  return { name: "Peak heap", value: core.heap.peakBytes / 1024, unit: "kB", atMost: 48, note }
}

/** One board plays everything, so that whatever a game leaves behind counts against the next. */
export async function measureHeap(start: Start, workloads: Workload[]): Promise<Row[]> {
  const rig = await startRig(start)
  for (const workload of workloads) runWorkload(rig, workload, 1000)
  return [heapRow(rig)]
}

export async function measureCode(): Promise<Row[]> {
  const { sizes } = await buildFirmware()
  return [{ name: "Code", value: sizes.code / 1024, unit: "kB", atMost: 56, note: "of 64" }]
}
