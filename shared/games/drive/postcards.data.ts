// The places along the coast, from south to north.
import { type Part, centred, disc, picture, rectangle, sprite, stencil } from "../../assets/picture"
import { Colour } from "../../engine/screen"
import type { Bytes } from "../../runtime"
import { POSTCARD_WIDTH as WIDTH } from "./layout"
import { LEANING_PALM, sky } from "./sunset-art"

const TOP = 4
const HEIGHT = 24

function postcard(name: string, ...view: Part[]): Bytes {
  return picture(
    ...view,
    rectangle(0, TOP + HEIGHT, WIDTH, 9, Colour.White),
    centred(name, WIDTH / 2, TOP + HEIGHT + 1, Colour.Navy),
  )
}

/** Fills the view from row `y` down. */
const ground = (y: number, colour: Colour): Part => rectangle(0, TOP + y, WIDTH, HEIGHT - y, colour)
const shape = (colour: Colour, isSet: (x: number, y: number) => boolean): Part =>
  stencil([0, TOP, WIDTH, HEIGHT], colour, isSet)

const SAILBOAT = `
  ......w......
  .....ww......
  .....ww.r....
  ....www.r....
  ....www.rr...
  ...wwww.rr...
  ...wwww.rrr..
  ..wwwww.rrr..
  ..wwwww.rrrr.
  .wwwwww.rrrr.
  .wwwwww.rrrrr
  ......w......
  rrrrrrrrrrrrr
  .wwwwwwwwwww.
  ..wwwwwwwww..`

const LA_JOLLA = postcard(
  "LA JOLLA",
  ground(0, Colour.Cyan),
  ground(15, Colour.Blue),
  disc(39, TOP + 6, 4, Colour.Yellow),
  shape(Colour.Sand, (x, y) => y > 16 + (WIDTH - x) ** 2 / 70),
  sprite(SAILBOAT, 7, TOP + 4),
)

const MALIBU = postcard(
  "MALIBU",
  sky([Colour.Purple, Colour.Pink, Colour.Orange], 0, TOP, WIDTH, 8),
  shape(Colour.Yellow, (x, y) => Math.hypot(x - 16.5, y - 19.5) < 12 && y !== 18 && y !== 21),
  sprite(LEANING_PALM, 30, TOP + 4),
)

const arch = (x: number): number => 10 + (x - 23.5) ** 2 / 16

const BIG_SUR = postcard(
  "BIG SUR",
  ground(0, Colour.Cyan),
  ground(17, Colour.Blue),
  shape(
    Colour.White,
    (x, y) => y === 7 || y === 8 || (y > 8 && y < arch(x) + 1.5 && (x % 5 === 1 || y > arch(x) - 1)),
  ),
  shape(Colour.Forest, (x, y) => y > 9 + Math.max(0, x - 4) ** 2 / 8 || y > 1 + (WIDTH - x) ** 2 / 11),
  rectangle(16, TOP + 5, 6, 2, Colour.Red),
)

const TOWERS = [11, 36]
const cable = (x: number): number =>
  x > TOWERS[0] && x <= TOWERS[1]
    ? 14 - (x - 24) ** 2 / 14
    : 2 + Math.min(...TOWERS.map((at) => Math.abs(x - at)))

const THE_BAY = postcard(
  "THE BAY",
  ground(0, Colour.Sand),
  disc(24, TOP + 6, 4, Colour.White),
  ground(19, Colour.Blue),
  shape(Colour.Red, (x, y) => {
    const isTower = y > 0 && y < 22 && TOWERS.some((at) => x === at || x === at + 1)
    const hangs = y < 16 && y >= Math.round(cable(x)) && (x % 3 === 0 || y < cable(x) + 0.7)
    return isTower || hangs || y === 15 || y === 16
  }),
)

const trees = (colour: Colour, tips: [x: number, y: number][]): Part =>
  shape(colour, (x, y) =>
    tips.some(([tipX, tipY]) => y >= tipY && Math.abs(x - tipX) <= (y - tipY) / 6 + ((y - tipY) % 3) * 0.7),
  )

const REDWOODS = postcard(
  "REDWOODS",
  ground(0, Colour.Black),
  ground(12, Colour.Navy),
  shape(Colour.White, (x, y) => (x * 7 + y * 29) % 61 === 5 && y < 10),
  shape(Colour.Yellow, (x, y) => Math.hypot(x - 25, y - 6) < 4.6 && Math.hypot(x - 28, y - 5) > 4),
  trees(Colour.Forest, [
    [2, 8],
    [16, 7],
    [26, 14],
    [34, 8],
    [46, 6],
  ]),
  trees(Colour.Green, [
    [8, 1],
    [40, 2],
  ]),
)

export const POSTCARDS = [LA_JOLLA, MALIBU, BIG_SUR, THE_BAY, REDWOODS]
