import { addGame } from "../../engine/game"
import { bytes } from "../../runtime"

addGame({
  id: "brain",
  title: "THE BRAIN GAME",
  modes: ["Play"],
  cover: bytes(0),
  demo: bytes(0),
  instructions: () => bytes(0),
  start: () => {},
  update: () => {},
  draw: () => 0,
})
