// No pin shows the heap, so on the emulated Pico this reads the RAM, as a debugger would.
import { viewOf } from "../link/jacdac"
import type { Core } from "../simulator/core"
import type { PicoCore } from "../simulator/pico/pico-core"
import { VirtualCore } from "../simulator/vm"
import { type HeapUse, countCollection } from "../simulator/vm/heap"
import { CHUNK, GC } from "../simulator/vm/layout"

const RAM_START = 0x20000000
const HEAP_BYTES = 64 * 1024
const SEARCH_MICROS = 20_000
/** About the time of one call, so that little new garbage is counted. */
const POLL_MICROS = 50

function watchPicoHeap(core: PicoCore): HeapUse {
  const use: HeapUse = { liveBytes: 0, peakBytes: 0, collections: 0 }
  const ram = viewOf(core.ram)
  const read = (address: number): number => ram.getUint32(address - RAM_START, true)

  // The runtime has no symbols, but the collector is the one record that points at a heap just behind it.
  function search(): void {
    for (let gc = RAM_START; gc < RAM_START + ram.byteLength - HEAP_BYTES; gc += 4) {
      const chunk = gc + GC.size
      if (read(gc + GC.firstChunk) === chunk && read(chunk + CHUNK.end) === chunk + HEAP_BYTES - 4)
        return poll(gc, 0)
    }
    core.at(core.now() + SEARCH_MICROS, search)
  }

  // A collection zeroes the count as it starts to sweep, and the allocation that follows raises it.
  function poll(gc: number, before: number): void {
    const words = read(gc + GC.wordsSinceCollection)
    const waiting = words < before && !(words > 0 && countCollection(use, read, gc))
    core.at(core.now() + POLL_MICROS, () => poll(gc, waiting ? before : words))
  }

  search()
  return use
}

/** Call it at power-on. The result keeps itself up to date. */
export function heapOf(core: Core): HeapUse {
  return core instanceof VirtualCore ? core.heap : watchPicoHeap(core as PicoCore)
}
