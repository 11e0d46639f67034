import { BAND_HEIGHT, type Paint, band, stamp } from "../../assets/band"
import { bytesOf, maskWhere, rowsOf } from "../../assets/pack"
import { COLOUR_LETTERS, picture, rectangle } from "../../assets/picture"
import { COLUMN_BYTES, Colour, HEIGHT, STRIP_WIDTH } from "../../engine/screen"
import { BEACH_WIDTH, BEACH_X, DASH_PERIOD, VERGE_WIDTH, VERGE_X } from "./layout"

const PALM = `
  .....ggg...ggg.....
  ...gggggg.gggggg...
  ..gggffgggggffggg..
  .ggff..fgggf..ffgg.
  .gf..gggggggggg..g.
  ...gggggfgfgggggg..
  ..gggfffnonfffgggg.
  .gggf.ggnnngg.ffggg
  .ggf.ggf.nkfgg..fgg
  .gf..gf..on.fgg..fg
  .g...gf..nn..fg...f
  .....f...on...f....
  .........nn........
  ..........on.......
  ..........nn.......
  ..........on.......
  ..........nn.......
  ..........onn......
  ..........nnn......
  .........nonn......
  .........nnnnn.....`

const PALM_SHADOW = `
  ...n.n.n.n....
  n.n.n.n.n.n.n.
  .n.n.n.n.n....`

const PARASOL = `
  ....rrwww....
  ..wrrrwwwrr..
  .wwrrrwwwrrr.
  wwwrrrwwwrrrw
  ww.rr.nww.rrw
  ......n......
  ......n......
  ..bbbbnbbbb..
  ..bwwbnbwwb..
  ..bbbbbbbbb..`

const SURFBOARDS = `
  .p.....
  ppp..y.
  pwp.yyy
  pwp.yoy
  pwp.yoy
  pwp.yoy
  pwp.yoy
  ppp.yyy
  nnn.nnn`

const STARFISH = `
  ..o..
  ooooo
  .ooo.
  .o.o.`

const BUSH = `
  ..gpgg...
  .ggggpgg.
  gpggggggg
  gggwggpgk
  .kggggkk.
  ..kkkk...`

const POPPIES = `
  .o....
  oyo...
  .o..o.
  .g.oyo
  ....o.
  ....g.`

const WAVELET = `
  ..cc..
  cc..cc`

/** The same scatter on every build: true for about one pixel in `odds`. */
function speckled(x: number, y: number, odds: number): boolean {
  return Math.floor(Math.abs(Math.sin(x * 12.9898 + y * 78.233)) * 43758) % odds === 0
}

const ripple = (y: number, waves: number, phase: number): number =>
  Math.sin((2 * Math.PI * waves * y) / BAND_HEIGHT + phase)

const shore: Paint = (x, y) => {
  const inland = x - (10.5 + 1.4 * ripple(y, 2, 0) + 0.8 * ripple(y, 5, 1))
  const shallows = x - (4 + 1.2 * ripple(y, 2, -0.6) + 0.6 * ripple(y, 3, 2))
  const checker = (x + y) % 2 === 0
  if (inland > 1) return speckled(x, y, 60) ? Colour.White : Colour.Sand
  if (inland > -1 - ripple(y, 9, 0)) return Colour.White
  if (inland > -2.5 && checker) return Colour.White
  return shallows > 1.5 || (shallows > -1.5 && checker) ? Colour.Cyan : Colour.Blue
}

export const BEACH = band(
  BEACH_WIDTH,
  shore,
  stamp(PALM_SHADOW, 14, 23),
  stamp(PALM, 10, 3),
  stamp(STARFISH, 15, 36),
  stamp(PARASOL, 15, 49),
  stamp(PALM_SHADOW, 14, 96),
  stamp(PALM, 10, 76),
  stamp(SURFBOARDS, 20, 114),
)

export const VERGE = band(
  VERGE_WIDTH,
  (x, y) => {
    if (x < 1.6 + ripple(y, 7, 0)) return Colour.Sand
    return speckled(x, y, 40) ? Colour.Green : Colour.Forest
  },
  stamp(BUSH, 4, 6),
  stamp(PALM.replace(/f/g, "k"), 1, 28),
  stamp(POPPIES, 4, 62),
  stamp(BUSH, 5, 78),
  stamp(PALM.replace(/f/g, "k"), 1, 98),
  stamp(POPPIES, 6, 126),
)

export const SEA = band(
  STRIP_WIDTH,
  () => Colour.Blue,
  stamp(WAVELET, 1, 10),
  stamp("ww", 4, 43),
  stamp(WAVELET, 2, 71),
  stamp("ccc", 2, 112),
)

const SURFER = `
  ..y..
  .yyy.
  .ynyn
  .nnn.
  nyny.
  .ynn.
  .nyn.
  .yyy.
  .yyy.
  ..y..`

const YACHT = `
  ....w....
  ...ww....
  ...ww.w..
  ..www.w..
  ..www.ww.
  .wwww.ww.
  wwwww.www
  ....r....
  rrrrrrrrr
  .rrrrrrr.`

const SHARK = `
  ....v....
  ...vv....
  ..vvv....
  .vvvv....
  .vvvvv...
  wvvvvvw.w
  .wwwww.w.`

const SWIM_RING = `
  ..ppp..
  .ppppp.
  pp.n.pp
  ppnnnpp
  pp.n.pp
  .pnpnp.
  ..npn..`

/** Two colours each, to keep the beach's frames short. */
const sightLayers = [SURFER, YACHT, SWIM_RING, SHARK].map(rowsOf).flatMap((rows) => {
  const letters = [...new Set(rows.join("").replaceAll(".", ""))]
  return letters.map((letter) => ({ rows, letter }))
})

export const SIGHT_MASKS = sightLayers.map(({ rows, letter }) =>
  maskWhere(rows[0].length, rows.length, (x, y) => rows[y][x] === letter),
)
export const SIGHT_COLOURS = bytesOf(sightLayers.map(({ letter }) => COLOUR_LETTERS.indexOf(letter)))

/** One column of lane line, a period longer than the screen, starting on an even row and then on an odd one. */
export const DASHES = [0, 1].map((shift) => {
  const colourAt = (y: number): Colour => ((y + shift) % DASH_PERIOD < 14 ? Colour.White : Colour.Slate)
  const length = COLUMN_BYTES + DASH_PERIOD / 2
  return bytesOf(Array.from({ length }, (_, at) => colourAt(2 * at) | (colourAt(2 * at + 1) << 4)))
})

const LEFT = BEACH_X + BEACH_WIDTH

export const KERBS = picture(
  rectangle(LEFT, 0, VERGE_X - LEFT, HEIGHT, Colour.Slate),
  rectangle(LEFT, 0, 1, HEIGHT, Colour.White),
  rectangle(VERGE_X - 1, 0, 1, HEIGHT, Colour.White),
)
