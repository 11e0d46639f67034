import { Scene } from "../engine/game"

/** The console opens this with the game's parts of `state` zeroed, and closes it on B or `Request.Finish`. */
export const calibration: Scene = { update: () => {}, draw: () => 0 }
