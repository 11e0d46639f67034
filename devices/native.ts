// The runtime's own functions, which the stock packages wrap at a cost of a call and a few kilobytes.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics"

export type Native = typeof ds & {
  spiConfigure(miso: number, mosi: number, sck: number, mode: number, hertz: number): void
  spiXfer(send: Buffer, receive: Buffer): Promise<void>
  spiSendImage(image: Image, palette: Buffer, flags: number): Promise<void>
  _serverSend(serviceIndex: number, packet: ds.Packet): Promise<void>
  _onServerPacket(packet: ds.Packet): void
}

// Finding a member of `ds` takes longer than calling it, so those that every frame needs are found once.
export const millis = ds.millis
export const spiXfer = (ds as Native).spiXfer
export const spiSendImage = (ds as Native).spiSendImage
