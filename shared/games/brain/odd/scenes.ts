// The scenes. Only data files use this, so it takes no code on the board.
import { type Part, disc, rectangle, stencil } from "../../../assets/picture"
import { Colour } from "../../../engine/screen"
import type { Thing } from "./things"

export interface OddThing {
  thing: Thing
  hint: string
  reason: string
}

export interface Scene {
  title: string
  /** Scenery that repeats across the picture. It has no outline, so it is never taken for one of the things. */
  tile: Part[]
  tileWidth: number
  /** Scenery that does not repeat. */
  props: Part[]
  /** Twelve centres. A thing may stand up to three pixels to either side. */
  places: [number, number][]
  belong: [Thing, Thing, Thing]
  odd: [OddThing, OddThing, OddThing]
}

const WIDEST_TILE = 80

const odd = (thing: Thing, hint: string, reason: string): OddThing => ({ thing, hint, reason })
const band = (top: number, bottom: number, colour: Colour): Part =>
  rectangle(0, top, WIDEST_TILE, bottom - top, colour)
const row = (y: number, xs: number[]): [number, number][] => xs.map((x) => [x, y])

/** The top eight rows of a band, as waves or hills. */
function edge(top: number, colour: Colour, wavelength: number, height: number, width = WIDEST_TILE): Part {
  return stencil(
    [0, top, width, 8],
    colour,
    (x, y) => 7 - y < (height / 2) * (1 + Math.sin((x / wavelength) * 6.283)),
  )
}

function cloud(x: number, y: number): Part {
  const puffs = [6, 15, 24].map((centre, index) => [centre, index === 1 ? 8 : 11, index === 1 ? 8 : 6])
  return stencil([x, y, 31, 14], Colour.White, (column, line) =>
    puffs.some(([centreX, centreY, radius]) => Math.hypot(column - centreX, line - centreY) < radius),
  )
}

function fronds(x: number, y: number, height: number, colour: Colour): Part {
  return stencil([x, y, 12, height], colour, (column, line) =>
    [2, 8].some(
      (stem) => line > stem - 2 && Math.abs(column - stem - 1.6 * Math.sin(line / 2.5 + stem)) < 1.3,
    ),
  )
}

function fir(x: number, y: number): Part {
  return stencil([x, y, 17, 24], Colour.Forest, (column, line) =>
    line > 20
      ? Math.abs(column - 8) < 2
      : Math.abs(column - 8) <= (line % 7) * 0.7 + Math.floor(line / 7) * 2,
  )
}

/** Stars or snowflakes, at heights that look haphazard. */
function specks(top: number, colour: Colour, xs: number[]): Part[] {
  return xs.map((x) => rectangle(x, top + ((x * x) % 7), 1, 1, colour))
}

const SCATTERED: [number, number][] = [
  ...row(36, [26, 88, 150, 212]),
  ...row(72, [52, 96, 144, 192]),
  ...row(110, [24, 84, 154, 214]),
]
const SIX = [20, 60, 100, 140, 180, 220]

/** The odd thing is of another kind. */
export const EASY: Scene[] = [
  {
    title: "Under the sea",
    tileWidth: 80,
    tile: [
      band(14, 22, Colour.Cyan),
      edge(14, Colour.Blue, 20, 4),
      band(22, 120, Colour.Blue),
      edge(112, Colour.Sand, 80, 6),
      band(120, 136, Colour.Sand),
    ],
    props: [
      fronds(48, 102, 24, Colour.Forest),
      fronds(112, 100, 24, Colour.Green),
      fronds(180, 102, 24, Colour.Forest),
      ...[
        [116, 34],
        [8, 58],
        [222, 60],
      ].map(([x, y]) =>
        stencil([x, y, 10, 16], Colour.Cyan, (column, line) =>
          [Math.hypot(column - 6, line - 3) - 2.6, Math.hypot(column - 2, line - 12) - 1.6].some(
            (off) => Math.abs(off) < 0.6,
          ),
        ),
      ),
    ],
    places: SCATTERED,
    belong: ["fish", "crab", "octopus"],
    odd: [
      odd("hen", "it has feathers", "A hen cannot live under the sea!"),
      odd("pig", "it says oink", "A pig cannot live under the sea!"),
      odd("car", "it has wheels", "A car is no sea creature!"),
    ],
  },
  {
    title: "At the fruit stall",
    tileWidth: 40,
    tile: [
      band(14, 136, Colour.Sand),
      band(14, 30, Colour.White),
      rectangle(0, 14, 20, 16, Colour.Green),
      stencil([0, 30, 40, 8], Colour.Forest, (x, y) => Math.hypot((x % 20) - 9.5, (y + 1) * 1.4) < 10),
      ...[74, 116].flatMap((y) => [band(y, y + 3, Colour.Orange), band(y + 3, y + 9, Colour.Brown)]),
      band(125, 136, Colour.Slate),
    ],
    props: [0, 236].map((x) => rectangle(x, 34, 4, 91, Colour.Brown)),
    places: [...row(62, SIX), ...row(104, SIX)],
    belong: ["apple", "banana", "cherries"],
    odd: [
      odd("sock", "you wear it", "A sock is not a fruit!"),
      odd("crab", "it can pinch", "A crab is not a fruit!"),
      odd("car", "it has wheels", "A car is not a fruit!"),
    ],
  },
  {
    title: "Out in space",
    tileWidth: 80,
    tile: [
      band(14, 136, Colour.Navy),
      ...specks(16, Colour.Grey, [9, 40, 62]),
      ...specks(50, Colour.White, [4, 33, 71]),
      ...specks(88, Colour.Cyan, [18, 45, 66]),
      edge(120, Colour.Grey, 80, 6),
      band(128, 136, Colour.Grey),
    ],
    props: [40, 118, 190].map((x) => rectangle(x, 130, 12, 2, Colour.Slate)),
    places: SCATTERED,
    belong: ["rocket", "planet", "star"],
    odd: [
      odd("fish", "it has fins", "A fish does not belong in space!"),
      odd("banana", "you peel it", "A banana does not belong in space!"),
      odd("sheep", "it is woolly", "A sheep does not belong in space!"),
    ],
  },
  {
    title: "Down on the farm",
    tileWidth: 80,
    tile: [
      band(14, 44, Colour.Cyan),
      edge(32, Colour.Forest, 80, 7),
      band(40, 48, Colour.Forest),
      band(42, 43, Colour.Sand),
      band(45, 46, Colour.Sand),
      ...[4, 24, 44, 64].map((x) => rectangle(x, 40, 2, 8, Colour.Sand)),
      band(48, 136, Colour.Green),
      ...[
        [4, 103],
        [50, 76],
      ].map(([left, top]) => stencil([left, top, 5, 3], Colour.Forest, (x, y) => Math.abs(x - 2) === 2 - y)),
    ],
    props: [disc(212, 24, 8, Colour.Yellow), cloud(44, 16)],
    places: [
      ...row(62, [24, 84, 148, 208]),
      ...row(90, [54, 100, 140, 182]),
      ...row(119, [26, 88, 152, 214]),
    ],
    belong: ["hen", "pig", "sheep"],
    odd: [
      odd("octopus", "count the legs", "An octopus is no farm animal!"),
      odd("rocket", "it lifts off", "A rocket is no farm animal!"),
      odd("crab", "it can pinch", "A crab is no farm animal!"),
    ],
  },
  {
    title: "On the washing line",
    tileWidth: 40,
    tile: [
      band(14, 122, Colour.Cyan),
      edge(114, Colour.Green, 40, 3, 40),
      band(122, 136, Colour.Green),
      ...[38, 78].flatMap((y) => [band(y + 1, y + 2, Colour.Brown), rectangle(19, y, 3, 6, Colour.Brown)]),
    ],
    props: [cloud(150, 16), cloud(44, 18), ...[0, 237].map((x) => rectangle(x, 35, 3, 92, Colour.Brown))],
    places: [...row(54, SIX), ...row(94, SIX)],
    belong: ["sock", "shirt", "trousers"],
    odd: [
      odd("banana", "you peel it", "Nobody wears a banana!"),
      odd("octopus", "count the legs", "Nobody wears an octopus!"),
      odd("cherries", "they are tasty", "Nobody wears cherries!"),
    ],
  },
]

/** The things are all alike, and the odd one differs in a detail. */
export const HARD: Scene[] = [
  {
    title: "On the duck pond",
    tileWidth: 80,
    tile: [
      band(14, 24, Colour.Green),
      edge(16, Colour.Blue, 80, 6),
      band(24, 136, Colour.Blue),
      ...[
        [8, 49],
        [48, 85],
      ].map(([left, top]) => stencil([left, top, 20, 2], Colour.Cyan, (x, y) => ((x >> 2) & 1) === y)),
      band(130, 136, Colour.Forest),
    ],
    props: [
      fronds(48, 108, 24, Colour.Green),
      fronds(114, 108, 24, Colour.Forest),
      fronds(178, 108, 24, Colour.Green),
    ],
    places: SCATTERED,
    belong: ["duck", "duck", "duck"],
    odd: [
      odd("duck facing left", "follow the beaks", "This duck swims the other way!"),
      odd("duck with no wing", "check the wings", "This duck's wing is missing!"),
      odd("duck in sunglasses", "check the eyes", "Only this duck wears sunglasses!"),
    ],
  },
  {
    title: "Among the snowmen",
    tileWidth: 80,
    tile: [
      band(14, 56, Colour.Purple),
      ...specks(17, Colour.White, [5, 24, 46, 69]),
      edge(48, Colour.Grey, 80, 6),
      band(56, 96, Colour.Grey),
      fir(12, 27),
      edge(88, Colour.Cyan, 80, 4),
      band(96, 130, Colour.Cyan),
      band(130, 136, Colour.White),
    ],
    props: [disc(214, 28, 7, Colour.Sand)],
    places: [...row(70, SIX), ...row(110, SIX)],
    belong: ["snowman", "snowman", "snowman"],
    odd: [
      odd("snowman with one arm", "check the arms", "This snowman has lost an arm!"),
      odd("snowman with no hat", "check the hats", "This snowman has lost his hat!"),
      odd("snowman in a scarf", "check the necks", "Only this snowman has a scarf!"),
    ],
  },
]
