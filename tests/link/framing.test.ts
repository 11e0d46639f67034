import fc from "fast-check"
import { expect, test } from "vitest"
import { frameReader, wrapFrame } from "../../link/framing"
import { crc16, decodeFrame, encodeFrame } from "../../link/jacdac"

const packets = fc.record({
  device: fc.constant("fefcfefdfef800fe"),
  flags: fc.nat(7),
  serviceIndex: fc.nat(63),
  command: fc.nat(0xffff),
  data: fc.uint8Array({ maxLength: 236, size: "max" }),
})

test("the checksum is CRC-16/CCITT-FALSE", () => {
  expect(crc16(new TextEncoder().encode("123456789"))).toBe(0x29b1)
})

test("a packet arrives whole after any garbage, however the bytes are split", () => {
  fc.assert(
    fc.property(packets, fc.uint8Array(), fc.integer({ min: 1, max: 70 }), (packet, garbage, piece) => {
      const received = []
      const read = frameReader({ frame: (frame) => received.push(...decodeFrame(frame)) })
      const stream = Uint8Array.of(...garbage, ...wrapFrame(encodeFrame(packet)))
      for (let at = 0; at < stream.length; at += piece) read(stream.subarray(at, at + piece))
      expect(received).toEqual([{ ...packet }])
    }),
    { seed: 1 },
  )
})

test("a frame with a changed bit is refused", () => {
  fc.assert(
    fc.property(packets, fc.nat(), (packet, bit) => {
      const frame = encodeFrame(packet)
      frame[(bit >> 3) % frame.length] ^= 1 << (bit & 7)
      expect(decodeFrame(frame)).toEqual([])
    }),
    { seed: 2 },
  )
})
