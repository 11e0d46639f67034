import { At } from "../../shared/engine/state"
import { bytesOf } from "../../shared/assets/pack"
import { attachLink } from "../../simulator/attach-link"

/** Plugs in the dashboard's link and waits for the first frame. `state` is always the latest. */
export function mirrored(board, port?) {
  const link = attachLink(board.core, port)
  const watch = { link, state: undefined, frames: 0, screen: () => watch.state[At.Screen] }
  link.on("frame", (frame) => {
    watch.state = bytesOf(frame)
    watch.frames++
  })
  board.until(() => watch.frames > 0)
  return watch
}
