import { BLOCK_TAG, CHUNK, GC } from "./layout"
import type { Runtime } from "./runtime"

export interface HeapUse {
  /** Bytes that survived the last garbage collection. */
  liveBytes: number
  /** The most that any collection has left. */
  peakBytes: number
  collections: number
}

/** Keeps `use` up to date from the program's own collections, so that measuring changes nothing. */
export function watchHeap(runtime: Runtime, use: HeapUse): void {
  runtime.hook({
    collected(gc) {
      const chunk = runtime.u32(gc + GC.firstChunk)
      const end = runtime.u32(chunk + CHUNK.end)
      let live = 0
      for (let block = chunk + CHUNK.firstBlock; block < end;) {
        const size = (runtime.u32(block) & 0xffffff) * 4
        if (runtime.bytes[block + 3] !== BLOCK_TAG.free) live += size
        block += size
      }
      use.liveBytes = live
      use.peakBytes = Math.max(use.peakBytes, live)
      use.collections++
    },
  })
}
