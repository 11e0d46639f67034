import { At } from "../shared/engine/state"
import { Drive, TOP_SPEED } from "../shared/games/drive/layout"
import { LANE_MM } from "../simulator/parts/road"
import type { Board } from "../simulator/player"
import { chooseLane } from "./drive-bot"

/** The mirror's lag, and part of the tracker's. */
const AGE_TICKS = 3

/** Moves the card so that California Drive goes on for ever. Call it about once a frame. */
export function steer(board: Board, state: Uint8Array): void {
  board.road.steering?.hold(LANE_MM[chooseLane(state, AGE_TICKS, state[At.Lane])])
}

/** True from the end of the countdown in the second mode, and after about a minute in the first. */
export function atTopSpeed(state: Uint8Array): boolean {
  return state[Drive.Speed] === TOP_SPEED && !state[Drive.Countdown] && !state[Drive.Crash]
}
