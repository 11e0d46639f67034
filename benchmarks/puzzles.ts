import { RGB565 } from "../link/mirror"
import { Colour } from "../shared/engine/screen"
import { Level } from "../shared/games/brain/layout"
import type { Start } from "../toolchain/start-board"
import { pickRound } from "./brain"
import { startRig } from "./rig"

const MAZES = 4
/** The line on the title card along which the mascot runs in. */
const RUN = Array.from({ length: 50 }, (_, step) => 67 + step)

/**
 * The time to generate the largest maze, at the pins: from the press that starts round 5 to the first pixel
 * of the title card's mascot, which sets off when the puzzle is ready. It includes drawing the card.
 */
export async function measurePuzzles(start: Start): Promise<{ worstMillis: number }> {
  const rig = await startRig(start)
  const { board } = rig
  const isCard = (): boolean => board.lcd.pixel(239, 118) === RGB565[Colour.Orange]
  const mascotShows = (): boolean => RUN.some((y) => board.lcd.pixel(4, y) === RGB565[Colour.Pink])

  let worstMillis = 0
  for (let maze = 0; maze < MAZES; maze++) {
    pickRound(rig, Level.Maze, 5)
    board.buttons.set("a", true)
    const millis = board.until(() => isCard() && mascotShows())
    board.buttons.set("a", false)
    worstMillis = Math.max(worstMillis, millis)
  }
  return { worstMillis }
}
