// Where things lie in the VM's memory. These hold for one build only, which is why its hash is checked.

export const STATIC = {
  boardConfig: 33820,
  boardConfigRead: 33840,
  randomState: 35008,
  millis: 34952,
  manager: 32872,
}

export const CONTEXT = { stack: 88, pinCount: 74, activation: 232, fiber: 236, pins: 296 }
export const VALUE_SIZE = 8

export const MANAGER = { nextStart: 12 }
export const PIN = { size: 24, gpio: 13, mode: 14 }
export const FIBER = { awaitedFlag: 8, kind: 16 }
export const ACTIVATION = { pc: 4, caller: 12 }
export const IMAGE = { width: 4, height: 6, stride: 8, bpp: 10, pixels: 12 }
export const PACKET = { size: 12, command: 14, data: 16 }
export const SERVICE = { index: 4, size: 8 }
export const GC = { firstChunk: 4, wordsSinceCollection: 16, size: 24 }
export const CHUNK = { end: 4, firstBlock: 8 }

/** A heap block starts with its size in words (24 bits) and a tag (8 bits). */
export const BLOCK_TAG = { typeMask: 0x0f, free: 0x01, image: 0x0d }
