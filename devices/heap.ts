import { bytes } from "../shared/runtime"

const HOLE_BYTES = 1400
const HOLES = 8

const fences: Buffer[] = []

/**
 * Every call allocates, and every allocation refills the whole free block that it is cut from.
 * Fencing the free heap into small holes halves the cost of a call.
 */
export function fenceHeap(): void {
  const holes: Buffer[] = []
  for (let hole = 0; hole < HOLES; hole++) {
    holes.push(bytes(HOLE_BYTES))
    fences.push(bytes(1))
  }
}
