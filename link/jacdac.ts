// The Jacdac packet format. jacdac-ts is not used: it cannot open these boards over WebUSB, throws in a
// worker, and keeps timers of its own that a simulated clock cannot drive.
const HEADER_SIZE = 12
const PACKET_HEADER_SIZE = 4

export enum FrameFlag {
  Report = 0,
  Command = 1,
  AckRequested = 2,
  /** The device id holds a service class, and every device with that service obeys. */
  Broadcast = 4,
}

export interface Packet {
  /** Sixteen hex digits: the sender of a report, or the receiver of a command. */
  device: string
  flags: number
  serviceIndex: number
  command: number
  data: Uint8Array
}

export function crc16(bytes: Uint8Array): number {
  let crc = 0xffff
  for (const byte of bytes) {
    let mixed = (crc >> 8) ^ byte
    mixed ^= mixed >> 4
    crc = ((crc << 8) ^ (mixed << 12) ^ (mixed << 5) ^ mixed) & 0xffff
  }
  return crc
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")
}

export function fromHex(digits: string): Uint8Array {
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16))
}

const padded = (size: number): number => (size + 3) & ~3

export function encodeFrame({ device, flags, serviceIndex, command, data }: Packet): Uint8Array {
  const size = padded(PACKET_HEADER_SIZE + data.length)
  const frame = new Uint8Array(HEADER_SIZE + size)
  frame.set([size, flags, ...fromHex(device), data.length, serviceIndex, command & 0xff, command >> 8], 2)
  frame.set(data, HEADER_SIZE + PACKET_HEADER_SIZE)
  viewOf(frame).setUint16(0, crc16(frame.subarray(2)), true)
  return frame
}

/** The packets in a frame; none if it is cut short or fails its checksum. */
export function decodeFrame(frame: Uint8Array): Packet[] {
  if (frame.length < HEADER_SIZE + PACKET_HEADER_SIZE) return []
  const end = HEADER_SIZE + frame[2]
  const view = viewOf(frame)
  if (end > frame.length || view.getUint16(0, true) !== crc16(frame.subarray(2, end))) return []

  const device = toHex(frame.subarray(4, HEADER_SIZE))
  const packets: Packet[] = []
  for (let at = HEADER_SIZE; at + PACKET_HEADER_SIZE <= end; at += padded(PACKET_HEADER_SIZE + frame[at])) {
    const start = at + PACKET_HEADER_SIZE
    if (start + frame[at] > end) break
    packets.push({
      device,
      flags: frame[3],
      serviceIndex: frame[at + 1],
      command: view.getUint16(at + 2, true),
      data: frame.slice(start, start + frame[at]),
    })
  }
  return packets
}

export function broadcast(
  serviceClass: number,
  command: number,
  data: Uint8Array = new Uint8Array(),
): Packet {
  const address = new Uint8Array(8).fill(0xaa)
  viewOf(address).setUint32(0, serviceClass, true)
  const flags = FrameFlag.Command | FrameFlag.Broadcast
  return { device: toHex(address), flags, serviceIndex: 0x3d, command, data }
}

/** A board sends no frames until it has been given this. */
export const ENABLE_PACKETS = broadcast(0x18f61a4a, 0x81)

/** The service classes that an announcement lists, by service index; nothing for any other packet. */
export function announcedServices({ flags, serviceIndex, command, data }: Packet): number[] | undefined {
  if (flags & FrameFlag.Command || serviceIndex !== 0 || command !== 0) return undefined
  return Array.from({ length: data.length >> 2 }, (_, index) =>
    index === 0 ? 0 : viewOf(data).getUint32(index * 4, true),
  )
}
