import { beginDeal, tryDeals } from "./hats/generate"
import { updateHats } from "./hats/rules"
import { drawHats } from "./hats/view"
import { beginMaze, growMaze } from "./maze/generate"
import { updateMaze } from "./maze/rules"
import { drawMaze } from "./maze/view"
import { beginPicture, plantOddThing } from "./odd/generate"
import { updateOdd } from "./odd/rules"
import { drawOdd } from "./odd/view"

export interface Puzzle {
  /** Starts on the puzzle of `Brain.Round`, after `seedPuzzle`. */
  begin: () => void
  /** Does no more than fits in a frame, and says whether the puzzle is now in `state`. */
  generate: () => boolean
  update: () => void
  draw: (fresh: boolean) => number
}

/** One for each `Level`. */
export const PUZZLES: Puzzle[] = [
  { begin: beginMaze, generate: growMaze, update: updateMaze, draw: drawMaze },
  { begin: beginPicture, generate: plantOddThing, update: updateOdd, draw: drawOdd },
  { begin: beginDeal, generate: tryDeals, update: updateHats, draw: drawHats },
]
