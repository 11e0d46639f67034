import { addGame } from "../../engine/game"
import { bytes } from "../../runtime"

addGame({
  id: "drive",
  title: "CALIFORNIA DRIVE",
  modes: ["Play"],
  cover: bytes(0),
  demo: bytes(0),
  instructions: () => bytes(0),
  start: () => {},
  update: () => {},
  draw: () => 0,
})
