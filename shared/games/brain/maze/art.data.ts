import { bytesOf, maskOf } from "../../../assets/pack"
import { picture, rectangle, sprite } from "../../../assets/picture"
import { mirrored, sideBySide } from "../../../assets/text-art"
import { Colour } from "../../../engine/screen"
import { lettering } from "../stencils"
import { QUEST_WORDS } from "../words"
import { LARGE, SMALL } from "./sprites"

/** For each round: columns, rows, pixels to a tile, and the top left corner. */
export const MAZE_SHAPES = bytesOf(
  [
    [15, 7, 16],
    [19, 9, 12],
    [23, 11, 10],
    [25, 13, 9],
    [29, 15, 8],
  ].flatMap(([columns, rows, tile]) => [
    columns,
    rows,
    tile,
    (240 - columns * tile) >> 1,
    15 + ((120 - rows * tile) >> 1),
  ]),
)

/** For each set of ways (up, down, left, right), eight steps to draw one from: a change of cell, plus 8. */
export const CELL_STEPS = bytesOf(
  Array.from({ length: 16 * 8 }, (_, at) => {
    const steps = [-1, 1, -8, 8].filter((_step, way) => (at >> 3) & (1 << way))
    return 8 + (steps[(at & 7) % steps.length] ?? 0)
  }),
)

/** For each round: the wall, its pattern and its shaded face. Hedge, brick, ice, stone and crystal. */
export const WALL_COLOURS = bytesOf([
  ...[Colour.Green, Colour.Forest, Colour.Forest],
  ...[Colour.Orange, Colour.Red, Colour.Brown],
  ...[Colour.Cyan, Colour.White, Colour.Blue],
  ...[Colour.Grey, Colour.Slate, Colour.Slate],
  ...[Colour.Purple, Colour.Blue, Colour.Navy],
])

export const WALL_PATTERNS = sideBySide(`
  ........ ######## ........ ...#.... ........
  .#.#.... ...#.... ...#.... ...#.... ...#....
  ..#..... ...#.... ..#..... ........ ..#.#...
  ........ ...#.... .#...... .#####.# ...#....
  ........ ######## ........ .......# ........
  .....#.# .......# ......#. .......# ........
  ......#. .......# .....#.. ........ .......#
  ........ .......# ........ ##.####. ........
`).map(maskOf)

/** In two sizes: two steps to the right, two to the left, the key, the gate and the exit. */
export const MAZE_SPRITES = [SMALL, LARGE].flatMap(([stride, pass, ...places]) =>
  [stride, pass, mirrored(stride), mirrored(pass), ...places].map((art) => picture(sprite(art))),
)

/** One for each `Quest`. */
export const QUESTS = [Colour.Yellow, Colour.Pink, Colour.Cyan, Colour.Green].map((colour, quest) =>
  picture(rectangle(0, 0, 72, 8, Colour.Black), lettering(QUEST_WORDS[quest], 0, 0, colour)),
)
