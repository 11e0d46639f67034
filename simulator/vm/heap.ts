import { BLOCK_TAG, CHUNK, GC } from "./layout"
import type { Runtime } from "./runtime"

export interface HeapUse {
  /** Bytes that survived the last garbage collection. */
  liveBytes: number
  /** The most that any collection has left. */
  peakBytes: number
  collections: number
}

/**
 * Adds up the blocks in use, just after a collection by the collector at `gc`. The layout is the same on the
 * board. Returns false, and counts nothing, if a block is half written.
 */
export function countCollection(use: HeapUse, read: (address: number) => number, gc: number): boolean {
  const chunk = read(gc + GC.firstChunk)
  const end = read(chunk + CHUNK.end)
  let live = 0
  for (let block = chunk + CHUNK.firstBlock; block !== end;) {
    const size = (read(block) & 0xffffff) * 4
    if (size === 0 || block + size > end) return false
    if (read(block) >>> 24 !== BLOCK_TAG.free) live += size
    block += size
  }
  use.liveBytes = live
  use.peakBytes = Math.max(use.peakBytes, live)
  use.collections++
  return true
}

/** Keeps `use` up to date from the program's own collections, so that measuring changes nothing. */
export function watchHeap(runtime: Runtime, use: HeapUse): void {
  runtime.hook({ collected: (gc) => countCollection(use, (address) => runtime.u32(address), gc) })
}
