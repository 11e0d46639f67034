import { BoardLink } from "../link/board-link"
import type { Port } from "../link/port"
import type { Core } from "./core"

/** The dashboard's own link code, keeping time by a simulated chip's clock. */
export function attachLink(core: Core, port: Port = core.usb): BoardLink {
  return new BoardLink(port, (millis, action) => {
    let stopped = false
    const beat = (): void => {
      if (stopped) return
      action()
      core.at(core.now() + millis * 1000, beat)
    }
    core.at(core.now() + millis * 1000, beat)
    return () => (stopped = true)
  })
}
