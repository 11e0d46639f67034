import { FlashError, messageOf } from "./errors"

/** The part of Web Serial's port that flashing uses. Node and the tests provide their own. */
export type SerialDevice = Pick<
  SerialPort,
  "open" | "close" | "readable" | "writable" | "setSignals" | "getInfo"
>

/** Names why a port would not open, from the words of Linux, macOS, Windows or a browser. */
export function openFailure(error: unknown, port = "The board's port"): FlashError | undefined {
  if (error instanceof FlashError) return error
  const message = messageOf(error)
  // Windows says "Access denied" of a port that another program has open.
  if (/busy|cannot lock|access denied|already open|failed to open/i.test(message)) {
    return new FlashError("port-busy", `${port} is in use.`)
  }
  if (/permission denied|not permitted/i.test(message)) {
    return new FlashError("no-permission", `${port} may not be opened by this user.`)
  }
  if (/no such (file|device)|not found|not configured/i.test(message)) {
    return new FlashError("no-board", `${port} is not there.`)
  }
  return undefined
}
