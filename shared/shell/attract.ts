// Attract mode: each game in turn plays its recorded buttons, silently and with the servos at rest.
import { audio } from "../engine/audio"
import { drawPicture } from "../engine/draw"
import { Scene, games } from "../engine/game"
import { At, Request, Steering, progress, state } from "../engine/state"
import { DEMO_BADGE } from "./art.data"
import { beginGame } from "./play"
import { Screen, showCleared } from "./screens"

const DEMO_SEED = 1

let nextGame = 0
let step = 0
let ticksInStep = 0

export function startDemo(): void {
  state[At.Game] = nextGame % games.length
  nextGame = state[At.Game] + 1
  state[At.Mode] = 0
  step = 0
  ticksInStep = 0
  progress.fillAt(0, progress.length, 0)
  hideSensors()
  beginGame(Screen.Demo, DEMO_SEED)
}

function hideSensors(): void {
  state[At.Steering] = Steering.Absent
  state.fillAt(At.Depth, At.Saturated + 1 - At.Depth, 0)
}

/** The buttons that the recording holds on this tick. */
export function recordedButtons(): number {
  const recording = games[state[At.Game]].demo
  if (step >= recording.length) return 0
  const held = recording[step]
  if (++ticksInStep >= recording[step + 1]) {
    step += 2
    ticksInStep = 0
  }
  return held
}

export const demo: Scene = {
  update: () => {
    const game = games[state[At.Game]]
    hideSensors()
    game.update()
    state[At.Raised] = 0
    audio.effect = undefined
    if (step >= game.demo.length || state[At.Request] === Request.Finish) showCleared(Screen.Menu, 0)
    state[At.Request] = Request.None
  },
  draw: (fresh) => {
    const touched = games[state[At.Game]].draw(fresh)
    if (touched || fresh) drawPicture(DEMO_BADGE, 76, 124)
    return touched
  },
}
