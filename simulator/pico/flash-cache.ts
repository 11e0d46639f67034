// The RP2040 runs from flash through a cache of 16 kB: two ways, 8-byte lines. Only its timing is modelled.
const SETS = 1024
const MISS_CYCLES = 56

export const FLASH_START = 0x10000000

export const isInFlash = (address: number): boolean => address >>> 28 === 1

/** Translated code for the fetch of `address`. A hit on the line used last in its set needs no call. */
export function cacheCheck(address: number): string {
  const line = address >> 3
  return `if(recentLines[${line % SETS}]!==${line})t=t-cpu.cache.fetch(${address})|0;`
}

export class FlashCache {
  readonly recentLines = new Int32Array(SETS)
  private readonly olderLines = new Int32Array(SETS)

  /** Returns the cycles for which the processor stalls. */
  fetch(address: number): number {
    const line = address >> 3
    const set = line & (SETS - 1)
    if (this.recentLines[set] === line) return 0
    const hit = this.olderLines[set] === line
    this.olderLines[set] = this.recentLines[set]
    this.recentLines[set] = line
    return hit ? 0 : MISS_CYCLES
  }

  flush(): void {
    this.recentLines.fill(0)
    this.olderLines.fill(0)
  }
}
