import "./app"
import { board } from "./board/board"
import { usb } from "./board/usb"
import { followRebuilds } from "./rebuilds"
import { currentRoute } from "./routes"
import { virtualBoard } from "./virtual/virtual-board"

/** The first second belongs to the game. */
const PRELOAD_AFTER_MILLIS = 1000

function runVirtualBoardIfSeen(): void {
  virtualBoard.setRunning(!document.hidden && (board.isVirtual || currentRoute().id === "bench"))
}

let wasVirtual = true
usb.changed.listen(() => {
  if (wasVirtual && !board.isVirtual && currentRoute().id === "bench") location.hash = "screen"
  wasVirtual = board.isVirtual
  runVirtualBoardIfSeen()
})
addEventListener("hashchange", runVirtualBoardIfSeen)
document.addEventListener("visibilitychange", runVirtualBoardIfSeen)

addEventListener("dragover", (event) => event.preventDefault())
addEventListener("drop", (event) => {
  event.preventDefault()
  const file = event.dataTransfer?.files[0]
  if (!file) return
  if (!board.isVirtual) location.hash = "bench"
  virtualBoard.play(file)
})

runVirtualBoardIfSeen()
void virtualBoard.powerOn()
usb.watch()
followRebuilds()
setTimeout(() => void import("./preload").then(({ preload }) => preload()), PRELOAD_AFTER_MILLIS)
