// The conditions of every measurement: all the sensors live, music on, and the dashboard plugged in.
import { games } from "../shared/engine/game"
import { At } from "../shared/engine/state"
import "../shared/games/list"
import { Screen } from "../shared/shell/screens"
import { type Mirrored, mirrored } from "../simulator/mirrored"
import { LANE_MM, noiseLevel } from "../simulator/parts/road"
import type { Board } from "../simulator/player"
import type { Start, StartOptions } from "../toolchain/start-board"

export interface Rig {
  board: Board
  mirror: Mirrored
}

/** Long enough for a new screen to be drawn, and for one that ignores early presses to listen. */
const SETTLE_MILLIS = 400

export function plugInSensors({ road, gallery }: Board): void {
  road.noise = noiseLevel(1)
  road.steering?.hold(LANE_MM[1])
  road.second?.hold(LANE_MM[1])
  gallery.plug()
}

/** Takes a freshly powered board to the menu. */
export function rigUp(board: Board): Rig {
  plugInSensors(board)
  board.untilMenu()
  return { board, mirror: mirrored(board) }
}

export const startRig = async (start: Start, options?: StartOptions): Promise<Rig> =>
  rigUp(await start(options))

export function awaitScreen({ board, mirror }: Rig, screen: Screen): void {
  board.until(() => mirror.screen() === screen)
  board.run(SETTLE_MILLIS)
}

/** Opens one of the screens that the dashboard can. */
export function openScreen(rig: Rig, screen: Screen, game = 0): void {
  const repaints = rig.mirror.state[At.Repaint]
  rig.mirror.link.open(screen, game)
  rig.board.until(() => rig.mirror.state[At.Repaint] !== repaints)
  awaitScreen(rig, screen)
}

/** Starts a game, from any screen. */
export function beginGame(rig: Rig, id: string, mode = 0): void {
  const game = games.findIndex((candidate) => candidate.id === id)
  if (game < 0) throw new Error(`There is no game "${id}" in shared/games/list.ts.`)
  openScreen(rig, Screen.Instructions, game)
  for (let turn = 0; turn < mode; turn++) rig.board.tap("right")
  rig.board.tap("a")
  rig.board.until(() => rig.mirror.screen() !== Screen.Instructions)
}
