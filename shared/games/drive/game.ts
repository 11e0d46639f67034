import { addGame } from "../../engine/game"
import { DEMO } from "./demo.data"
import { COVER, INSTRUCTIONS } from "./pictures.data"
import { resumeDrive, startDrive, updateDrive } from "./rules"
import { MUSIC } from "./sounds.data"
import { drawDrive } from "./view"

addGame({
  id: "drive",
  title: "CALIFORNIA DRIVE",
  modes: ["Cruise", "Rush hour"],
  cover: COVER,
  music: MUSIC,
  demo: DEMO,
  instructions: () => INSTRUCTIONS,
  start: startDrive,
  resume: resumeDrive,
  update: updateDrive,
  draw: drawDrive,
})
