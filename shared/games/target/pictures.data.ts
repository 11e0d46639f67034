import {
  type Part,
  centred,
  disc,
  panel,
  picture,
  rectangle,
  sprite,
  stencil,
  text,
} from "../../assets/picture"
import { Colour, HEIGHT, WIDTH } from "../../engine/screen"
import { DUCK, SIGHT, target } from "./art"
import { READOUT_SPACING, READOUT_WIDTH, READOUT_X, READOUT_Y, Readout, STAGE_WIDTH } from "./layout"

const range = (count: number): number[] => [...Array(count).keys()]

function coverWaves(y: number, shift: number, crest: Colour, water: Colour): Part {
  const depth = (x: number, row: number): number => row - 4 + Math.round((((x + shift) % 16) - 7.5) ** 2 / 14)
  return picture(
    stencil([0, y, 96, 8], crest, (x, row) => depth(x, row) >= 0),
    rectangle(0, y + 6, 96, 66 - y, water),
  )
}

export const COVER = picture(
  ...[Colour.Navy, Colour.Purple, Colour.Pink, Colour.Orange].map((colour, row) =>
    rectangle(0, row * 14, 96, 14, colour),
  ),
  rectangle(0, 0, 96, 7, Colour.White),
  ...range(6).map((stripe) => rectangle(stripe * 16, 0, 8, 7, Colour.Red)),
  coverWaves(48, 0, Colour.Cyan, Colour.Blue),
  rectangle(56, 48, 4, 18, Colour.White),
  disc(58, 32, 20, Colour.Red),
  ...[Colour.White, Colour.Red, Colour.White].map((colour, ring) => disc(58, 32, 16 - 4 * ring, colour)),
  disc(58, 32, 4, Colour.Red),
  sprite(SIGHT, 53, 22),
  sprite(DUCK, 8, 46),
  coverWaves(58, 8, Colour.White, Colour.Blue),
  rectangle(0, 67, 96, 5, Colour.Brown),
)

export const INSTRUCTIONS = picture(
  sprite(target(1), 9, 5),
  text("With a gallery: flash the laser", 46, 3, Colour.Yellow),
  text("at each target once it is up.", 46, 13, Colour.White),
  sprite(DUCK, 12, 41),
  text("Without: stick aims, A fires.", 46, 29, Colour.Yellow),
  text("Spare the ducks. Pop balloons.\nThe bull's-eye pays double.", 46, 39, Colour.White),
  rectangle(6, 62, 228, 1, Colour.Slate),
  text("Endless\nTime trial\nThree lives", 8, 66, Colour.Cyan),
  text("Take your time\n45 seconds; streaks pay\nLet no target get away", 84, 66, Colour.Grey),
)

const MIDDLE = READOUT_X + READOUT_WIDTH / 2
const label = (words: string, row: Readout): Part =>
  centred(words, MIDDLE, READOUT_Y + row * READOUT_SPACING - 11, Colour.Sand)

export const PANEL = picture(
  rectangle(STAGE_WIDTH, 0, WIDTH - STAGE_WIDTH, HEIGHT, Colour.Navy),
  rectangle(STAGE_WIDTH, 0, 3, HEIGHT, Colour.Brown),
  rectangle(STAGE_WIDTH + 1, 0, 1, HEIGHT, Colour.Orange),
  ...range(Readout.Count).map((row) =>
    panel(READOUT_X - 2, READOUT_Y + row * READOUT_SPACING - 2, READOUT_WIDTH + 6, 18, Colour.Black),
  ),
  label("SCORE", Readout.Score),
  label("STREAK", Readout.Streak),
  label("REACTION", Readout.Reaction),
)

/** In the order of `Mode`. */
export const GOAL_LABELS = ["BEST", "TIME", "LIVES"].map((words) => picture(label(words, Readout.Goal)))

export const RESULTS = picture(
  panel(14, 20, 148, 98, Colour.Yellow),
  panel(16, 22, 144, 94, Colour.Navy),
  centred("ROUND OVER", 88, 28, Colour.Yellow, 2),
  ...["Targets hit", "Longest streak", "Quickest hit", "Average hit"].map((words, row) =>
    text(words, 26, 51 + 12 * row, Colour.White),
  ),
  centred("A Continue", 88, 103, Colour.Grey),
)
