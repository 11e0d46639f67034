// A game for testing the console: right scores, A ends it, down throws, and a target stands meanwhile.
import { addGame } from "../../engine/game"
import { Colour, screen } from "../../engine/screen"
import { At, Button, Request, progress, state } from "../../engine/state"
import { bytes } from "../../runtime"

addGame({
  id: "trial",
  title: "TRIAL",
  modes: ["One", "Two"],
  cover: bytes(0),
  demo: bytes(0),
  instructions: () => bytes(0),
  start: () => {
    state[At.Live] = progress[0]
  },
  update: () => {
    state[At.Raised] = 1
    if (state[At.Pressed] & Button.Right) state[At.Score]++
    if (state[At.Pressed] & Button.Left) progress[0]++
    if (state[At.Pressed] & Button.A) state[At.Request] = Request.Finish
    if (state[At.Pressed] & Button.Down) throw new Error("The wheels came off")
  },
  draw: (fresh) => {
    if (fresh) screen.fill(Colour.Green)
    return 0
  },
})
