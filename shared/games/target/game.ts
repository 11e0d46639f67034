import { addGame } from "../../engine/game"
import { DEMO } from "./demo.data"
import { COVER, INSTRUCTIONS } from "./pictures.data"
import { startTarget, updateTarget } from "./rules"
import { MUSIC } from "./sounds.data"
import { drawTarget } from "./view"

addGame({
  id: "target",
  title: "HIT THE TARGET",
  ignoresCard: true,
  modes: ["Endless", "Time trial", "Three lives"],
  cover: COVER,
  music: MUSIC,
  demo: DEMO,
  instructions: () => INSTRUCTIONS,
  start: startTarget,
  update: updateTarget,
  draw: drawTarget,
})
