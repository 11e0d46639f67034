export const ERASED = 0xff

export const roundUp = (size: number, step: number): number => Math.ceil(size / step) * step

export function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  if (!a || !b) return a === b
  return a.length === b.length && a.every((byte, index) => byte === b[index])
}

/** Little-endian 32-bit words, as both chips store them. */
export function words(...values: number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * values.length))
  values.forEach((value, index) => view.setUint32(4 * index, value, true))
  return new Uint8Array(view.buffer)
}

export const encodeText = (text: string): Uint8Array => new TextEncoder().encode(text)

/** The text before the first zero byte. */
export function decodeCString(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).split("\0")[0]
}
