import { RGB565 } from "../link/mirror"
import { games } from "../shared/engine/game"
import { Colour } from "../shared/engine/screen"
import type { Start } from "../toolchain/start-board"

const MAZES = 4
/** The line on the title card along which the mascot runs in. */
const RUN = Array.from({ length: 50 }, (_, step) => 67 + step)

/**
 * The time to generate the largest maze, at the pins: from the press that starts round 5 to the first pixel
 * of the title card's mascot, which sets off when the puzzle is ready. It includes drawing the card.
 */
export async function measurePuzzles(start: Start): Promise<{ worstMillis: number }> {
  const board = await start()
  const isCard = (): boolean => board.lcd.pixel(239, 118) === RGB565[Colour.Purple]
  const mascotShows = (): boolean => RUN.some((y) => board.lcd.pixel(4, y) === RGB565[Colour.Pink])
  board.untilMenu()
  for (let row = games.findIndex((game) => game.id === "brain"); row > 0; row--) board.tap("down")
  board.tap("a")
  board.tap("a")

  let worstMillis = 0
  for (let maze = 0; maze < MAZES; maze++) {
    board.tap("down")
    board.tap("a")
    board.buttons.set("a", true)
    const millis = board.until(() => isCard() && mascotShows())
    board.buttons.set("a", false)
    worstMillis = Math.max(worstMillis, millis)
    // Pause, then Restart: back to the picker with a new seed.
    for (const button of ["b", "down", "down", "a"] as const) board.tap(button)
  }
  return { worstMillis }
}
