import type { Every } from "../../link/board-link"
import type { Port } from "../../link/port"

/**
 * A hidden tab's timers fire once a second or less, and the board would take the page for gone. Bytes still
 * arrive on time, so they make up for a timer that is late.
 */
export function beatWith(port: Port): Every {
  return (millis, action) => {
    let last = performance.now()
    const beat = (): void => {
      last = performance.now()
      action()
    }
    const timer = setInterval(beat, millis)
    const stopListening = port.onData(() => performance.now() - last > 2 * millis && beat())
    return () => {
      clearInterval(timer)
      stopListening()
    }
  }
}
