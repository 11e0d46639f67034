import { frameReader, wrapFrame } from "../../link/framing"

/** A cable whose frames pass through `toBoard` and `toLaptop`, which return the frames to deliver. */
export function tamperedCable(usb, { toBoard = (frame) => [frame], toLaptop = (frame) => [frame] }) {
  const relay = (tamper, deliver) =>
    frameReader({ frame: (frame) => tamper(frame).forEach((each) => deliver(wrapFrame(each))) })
  return {
    write: relay(toBoard, (bytes) => usb.write(bytes)),
    onData: (listener) => usb.onData(relay(toLaptop, listener)),
  }
}
