import { bytes } from "../shared/runtime"

/** Between two collections the runtime hands out this much, from the lowest free addresses. */
const CYCLE_BYTES = 16 * 1024
const PIECE_BYTES = 52
/** With the runtime's header. */
const BLOCK_BYTES = PIECE_BYTES + 12
const BLOCKS_PER_HOLE = 32

const fences: Buffer[] = []

/**
 * Every call allocates, and every allocation refills the whole free block that it is cut from. Keeping one
 * piece in every so many fences the busy end of the heap into small holes, which makes calls quicker.
 * The other pieces are garbage at once, so this cannot run a full heap out of memory.
 */
export function fenceHeap(): void {
  for (let block = 1; block <= (2 * CYCLE_BYTES) / BLOCK_BYTES; block++) {
    const piece = bytes(PIECE_BYTES)
    if (block % BLOCKS_PER_HOLE === 0) fences.push(piece)
  }
}
