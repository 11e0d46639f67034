import { bytesOf, maskWhere, rowsOf } from "../../../assets/pack"
import { picture, rectangle, sprite, text } from "../../../assets/picture"
import { mirrored, sideBySide } from "../../../assets/sticker"
import { Colour } from "../../../engine/screen"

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
`).map((art) => {
  const rows = rowsOf(art)
  return maskWhere(8, 120, (x, y) => rows[y % 8][x] === "#")
})

const small = sideBySide(`
  .pppppp. .pppppp. ........ wwwwwwww ..gggg..
  pppppppp pppppppp yyy..... w.w..w.w .gggggg.
  ppwwpwwp ppwwpwwp y.yyyyyy w.yyyy.w ggwwwwgg
  ppw.pw.p ppw.pw.p y.yyyyyy wwy..yww ggwwwwgg
  pppppppp pppppppp yyy..y.y w.yyyy.w ggwwwwgg
  .pppppp. .pppppp. .....y.y w.yyyy.w ggwww.gg
  .w....w. ..w..w.. ........ w.w..w.w ggwwwwgg
  .ww...ww ..wwww.. ........ wwwwwwww ggwwwwgg
`)

const large = sideBySide(`
  ..ppp.pppp.. ..ppp.pppp.. ............ wwwwwwwwwwww ....gggg....
  .pppppppppp. .pppppppppp. ............ w.w.w..w.w.w ..gggggggg..
  pp.ppp.ppppp pp.ppp.ppppp .yyy........ w.w.wyyw.w.w .gggwwwwggg.
  p.pppppppppp p.pppppppppp yyyyy....... w.w.y..y.w.w .ggwwwwwwgg.
  ppppwwwpwwwp ppppwwwpwwwp yy.yyyyyyyyy wwwyyyyyywww .ggwwwwwwgg.
  pp.pww.pww.p pp.pww.pww.p yy.yyyyyyyyy w.wyy..yyw.w .ggwwwwwwgg.
  ppppww.pww.p ppppww.pww.p yyyyy..yy.yy w.wyy..yyw.w .ggwwwwwwgg.
  .ppppppppppp .ppppppppppp .yyy...yy.yy w.wyyyyyyw.w .ggwwww.wgg.
  ..ppppp..pp. ..ppppp..pp. ............ wwwwwwwwwwww .ggwwwwwwgg.
  ...pppppp... ...pppppp... ............ w.w.w..w.w.w .ggwwwwwwgg.
  ..w.....w... ....w.w..... ............ w.w.w..w.w.w .ggwwwwwwgg.
  ..ww....www. ....wwww.... ............ wwwwwwwwwwww gggggggggggg
`)

/** In two sizes: two steps to the right, two to the left, the key, the gate and the exit. */
export const MAZE_SPRITES = [small, large].flatMap(([stride, pass, ...places]) =>
  [stride, pass, mirrored(stride), mirrored(pass), ...places].map((art) => picture(sprite(art))),
)

const quest = (words: string, colour: Colour): ReturnType<typeof picture> =>
  picture(rectangle(0, 0, 72, 8, Colour.Black), text(words, 0, 0, colour))

/** One for each `Quest`. */
export const QUESTS = [
  quest("Find the key", Colour.Yellow),
  quest("Needs a key!", Colour.Pink),
  quest("To the gate", Colour.Cyan),
  quest("To the exit", Colour.Green),
]
