import type { BoardLink } from "../link/board-link"
import type { Port } from "../link/port"
import { bytesOf } from "../shared/assets/pack"
import { At } from "../shared/engine/state"
import type { Bytes } from "../shared/runtime"
import type { Screen } from "../shared/shell/screens"
import { attachLink } from "./attach-link"
import type { Board } from "./player"

/** What the dashboard knows of a board. */
export interface Mirrored {
  link: BoardLink
  /** Always the latest, which is two or three frames behind the LCD. */
  state: Bytes
  frames: number
  screen(): Screen
}

/** Plugs in the dashboard's link and waits for the first frame. */
export function mirrored(board: Board, port?: Port): Mirrored {
  const link = attachLink(board.core, port)
  const watch: Mirrored = { link, state: bytesOf([]), frames: 0, screen: () => watch.state[At.Screen] }
  link.on("frame", (frame) => {
    watch.state = bytesOf(frame)
    watch.frames++
  })
  board.until(() => watch.frames > 0)
  return watch
}
