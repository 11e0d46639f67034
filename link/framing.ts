// How Jacdac frames travel on a board's serial port: between escape codes, with log text in the gaps.
const ESCAPE = 0xfe
const LITERAL_ESCAPE = 0xf8
const FRAME_START = 0xfc
const FRAME_END = 0xfd
const FRAMES_DROPPED = 0xfb
const LONGEST_FRAME = 256

export function wrapFrame(frame: Uint8Array): Uint8Array {
  const bytes = [ESCAPE, FRAME_START]
  for (const byte of frame) {
    bytes.push(byte)
    if (byte === ESCAPE) bytes.push(LITERAL_ESCAPE)
  }
  bytes.push(ESCAPE, FRAME_END)
  return Uint8Array.from(bytes)
}

export interface FrameSink {
  frame(frame: Uint8Array): void
  text?(text: string): void
  dropped?(): void
}

/** Returns a function to feed with bytes, split anywhere. */
export function frameReader(sink: FrameSink): (bytes: Uint8Array) => void {
  const decoder = new TextDecoder()
  let frame: number[] | undefined
  let escaped = false

  return (bytes) => {
    const text: number[] = []
    for (const byte of bytes) {
      const wasEscaped = escaped
      escaped = byte === ESCAPE
      if (escaped) continue
      if (!wasEscaped || byte === LITERAL_ESCAPE) {
        ;(frame ?? text).push(wasEscaped ? ESCAPE : byte)
        if (frame && frame.length > LONGEST_FRAME) frame = undefined
      } else if (byte === FRAME_START) {
        frame = []
      } else {
        const finished = frame
        frame = undefined
        if (byte === FRAME_END && finished) sink.frame(Uint8Array.from(finished))
        if (byte === FRAMES_DROPPED) sink.dropped?.()
      }
    }
    if (text.length > 0) sink.text?.(decoder.decode(Uint8Array.from(text), { stream: true }))
  }
}
