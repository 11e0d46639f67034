import type { RP2040 } from "rp2040js"
import type { Clock } from "./clock"

const MULTI_CHANNEL_TRIGGER = 0x430
const [READ_ADDRESS, WRITE_ADDRESS, RELOAD_COUNT] = [0, 4, 0x804]
const SPI_DATA_REGISTERS = [0x4003c008, 0x40040008]
const FIFO_BYTES = 8

/**
 * Sends each DMA block to an SPI port in one step, at eight clock periods a byte. As on the chip, the DMA
 * interrupt comes when the last byte enters the FIFO, which is before it has left the pin.
 */
export function sendSpiInBlocks(
  chip: RP2040,
  clock: Clock,
  wire: { busyFor(nanos: number): void; sent(bytes: Uint8Array): void },
): void {
  const { dma } = chip
  const write = dma.writeUint32.bind(dma)

  const send = (index: number): void => {
    const channel = dma.channels[index]
    const spi = chip.spi[SPI_DATA_REGISTERS.indexOf(channel.readUint32(WRITE_ADDRESS))]
    if (!spi) throw new Error("The emulated Pico can send on SPI, but cannot receive.")
    const source = channel.readUint32(READ_ADDRESS)
    const length = channel.readUint32(RELOAD_COUNT)
    const offset = source & 0xffffff
    const bytes = (source >>> 28 === 2 ? chip.sram : chip.flash).slice(offset, offset + length)
    const byteNanos = 8e9 / spi.clockFrequency
    wire.busyFor(length * byteNanos)
    clock.at(clock.nanos + (length - FIFO_BYTES) * byteNanos, () => {
      dma.intRaw |= 1 << index
      dma.checkInterrupts()
    })
    clock.at(clock.nanos + length * byteNanos, () => wire.sent(bytes))
  }

  dma.writeUint32 = (offset, value) => {
    if (offset !== MULTI_CHANNEL_TRIGGER) return write(offset, value)
    dma.channels.forEach((_, index) => value & (1 << index) && send(index))
  }
}
