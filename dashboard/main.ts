import "./app"
import { board } from "./board/board"
import { usb } from "./board/usb"
import { followRebuilds } from "./rebuilds"
import { currentRoute } from "./routes"
import { virtualBoard } from "./virtual/virtual-board"

/** The rest of the page is fetched once the board is up, or after this long without it. */
const PRELOAD_BY_MILLIS = 3000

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
void new Promise<void>((resolve) => {
  board.changed.listen(() => board.isLive && resolve())
  setTimeout(resolve, PRELOAD_BY_MILLIS)
}).then(async () => (await import("./preload")).preload())
