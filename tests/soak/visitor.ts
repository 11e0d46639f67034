import { expect } from "vitest"
import { games } from "../../shared/engine/game"
import { At, Button } from "../../shared/engine/state"
import "../../shared/games/list"
import { Screen } from "../../shared/shell/screens"
import { seededRandom } from "../../simulator/random"

const BUTTONS = ["Up", "Down", "Down", "Left", "Right", "A", "A", "A", "Press"]

/** On the board's own button if one is attached, and otherwise on the dashboard's. */
function tap(board, watch, button, millis = 50) {
  if (!board.lacksButtons) return board.tap(button.toLowerCase(), millis)
  watch.link.setButtons(Button[button])
  board.run(millis)
  watch.link.setButtons(0)
  board.run(150)
}

/** Someone who mashes buttons, waves the card and the laser about, and now and then walks away. */
export function visitor(board, watch, seed) {
  const random = seededRandom(seed)
  const below = (limit) => Math.floor(random() * limit)
  const seen = new Set()
  watch.link.on("frame", (frame) => seen.add(frame[At.Screen]))

  /** Otherwise the first visitor to find the lock would keep everyone out for the rest of the day. */
  function openSettingsAsStaff() {
    watch.link.setButtons(Button.Left)
    board.run(100)
    watch.link.open(Screen.Settings)
    board.run(200)
    watch.link.setButtons(0)
  }

  function act() {
    const choice = below(100)
    if (choice < 62) tap(board, watch, BUTTONS[below(BUTTONS.length)], 20 + below(200))
    else if (choice < 68) tap(board, watch, "B")
    else if (choice < 69 && random() < 0.3) openSettingsAsStaff()
    else if (choice < 70) watch.link.open(below(16), below(games.length + 1))
    else if (choice < 74) watch.link.point(below(256), below(256), random() < 0.5)
    else if (choice < 86) board.road.steering?.hold(random() < 0.1 ? undefined : 20 + below(200))
    else if (choice < 89) board.road.second?.hold(20 + below(200))
    else if (choice < 99) board.gallery.flash({ target: below(3) }, 10 + below(300))
    else if (random() < 0.03) board.run(160_000)
    board.run(below(100))
  }

  return {
    seen,
    play(seconds) {
      for (const end = board.core.now() + seconds * 1e6; board.core.now() < end;) act()
    },
  }
}

/** No crash so far, the frames still come, and B leads home. */
export function expectAlive(board, watch) {
  expect(board.logs.filter((line) => line.startsWith("!"))).toEqual([])
  for (let press = 0; press < 4; press++) tap(board, watch, "B")
  const before = watch.frames
  board.run(1000)
  expect(watch.frames - before).toBeGreaterThan(54)
  expect(Screen[watch.screen()]).toBe("Menu")
}
