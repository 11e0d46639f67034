import { imul } from "../runtime"

let bits = 1

export function seedRandom(seed: number): void {
  // Neighbouring seeds must start far apart, and xorshift never leaves zero.
  bits = imul(seed ^ (seed >>> 16) ^ 0x2545f491, 0x45d9f3b)
  bits = imul(bits ^ (bits >>> 16), 0x45d9f3b) || 1
}

/** A whole number from 0 to `limit` - 1, for limits up to 32767. The same on the board and in Node. */
export function randomBelow(limit: number): number {
  bits ^= bits << 13
  bits ^= bits >>> 17
  bits ^= bits << 5
  return ((bits >>> 16) * limit) >> 16
}
