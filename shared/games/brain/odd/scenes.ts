// The scenes. Only data files use this, so it takes no code on the board.
import { type Part, disc, picture, rectangle, stencil } from "../../../assets/picture"
import { Colour } from "../../../engine/screen"
import type { Thing } from "./things"

export interface OddThing {
  thing: Thing
  hint: string
  reason: string
}

export interface Scene {
  title: string
  /** Scenery has no outline, so that it is never taken for one of the things. */
  backdrop: Part
  /** Twelve centres. A thing may stand up to three pixels to either side. */
  places: [number, number][]
  belong: [Thing, Thing, Thing]
  odd: [OddThing, OddThing, OddThing]
}

const odd = (thing: Thing, hint: string, reason: string): OddThing => ({ thing, hint, reason })
const band = (top: number, bottom: number, colour: Colour): Part =>
  rectangle(0, top, 240, bottom - top, colour)
const row = (y: number, xs: number[]): [number, number][] => xs.map((x) => [x, y])

/** The top eight rows of a band, as waves or hills. */
function edge(top: number, colour: Colour, wavelength: number, height: number): Part {
  return stencil(
    [0, top, 240, 8],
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

/** A strip of stars or snowflakes. */
function specks(y: number, colour: Colour, salt: number): Part {
  return stencil([0, y, 240, 8], colour, (x, line) => (x * 7 + salt) % 23 < 2 && (x * x + salt) % 8 === line)
}

const SCATTERED: [number, number][] = [
  ...row(36, [26, 88, 150, 212]),
  ...row(72, [52, 96, 144, 192]),
  ...row(110, [24, 84, 154, 214]),
]
const SIX = [22, 61, 100, 139, 178, 217]
const pegs = (y: number): Part =>
  stencil([0, y, 240, 6], Colour.Brown, (x, line) => line === 1 || SIX.some((peg) => Math.abs(x - peg) < 2))

/** The odd thing is of another kind. */
export const EASY: Scene[] = [
  {
    title: "Under the sea",
    backdrop: picture(
      band(14, 22, Colour.Cyan),
      edge(14, Colour.Blue, 24, 4),
      band(22, 120, Colour.Blue),
      edge(112, Colour.Sand, 90, 6),
      band(120, 136, Colour.Sand),
      fronds(48, 96, 32, Colour.Forest),
      fronds(112, 92, 32, Colour.Green),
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
    ),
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
    backdrop: picture(
      band(14, 136, Colour.Sand),
      band(14, 34, Colour.White),
      stencil([0, 14, 240, 16], Colour.Green, (x) => x % 40 < 20),
      band(30, 38, Colour.Sand),
      stencil([0, 30, 240, 8], Colour.Forest, (x, y) => Math.hypot((x % 20) - 9.5, (y + 1) * 1.4) < 10),
      ...[74, 116].flatMap((y) => [band(y, y + 3, Colour.Orange), band(y + 3, y + 9, Colour.Brown)]),
      band(125, 136, Colour.Slate),
      rectangle(0, 34, 4, 91, Colour.Brown),
      rectangle(236, 34, 4, 91, Colour.Brown),
    ),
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
    backdrop: picture(
      band(14, 136, Colour.Navy),
      specks(16, Colour.Grey, 3),
      specks(50, Colour.White, 11),
      specks(88, Colour.Cyan, 6),
      edge(120, Colour.Grey, 150, 7),
      band(128, 136, Colour.Grey),
      ...[40, 118, 190].map((x) => rectangle(x, 130, 12, 2, Colour.Slate)),
    ),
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
    backdrop: picture(
      band(14, 44, Colour.Cyan),
      disc(212, 26, 8, Colour.Yellow),
      cloud(30, 16),
      edge(32, Colour.Forest, 130, 8),
      band(40, 48, Colour.Forest),
      stencil([0, 40, 240, 8], Colour.Sand, (x, y) => x % 12 < 2 || y === 2 || y === 5),
      band(48, 136, Colour.Green),
      stencil([0, 103, 240, 3], Colour.Forest, (x, y) => Math.abs((x % 31) - 6) === 2 - y),
    ),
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
    backdrop: picture(
      band(14, 122, Colour.Cyan),
      cloud(150, 16),
      cloud(44, 18),
      edge(114, Colour.Green, 70, 5),
      band(122, 136, Colour.Green),
      pegs(38),
      pegs(78),
      rectangle(1, 35, 4, 92, Colour.Brown),
      rectangle(235, 35, 4, 92, Colour.Brown),
    ),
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
    backdrop: picture(
      band(14, 24, Colour.Green),
      edge(16, Colour.Blue, 110, 6),
      band(24, 136, Colour.Blue),
      ...[49, 85].map((y) =>
        stencil([0, y, 240, 2], Colour.Cyan, (x, line) => (x + y) % 44 < 18 && ((x >> 2) & 1) === line),
      ),
      edge(124, Colour.Forest, 60, 5),
      band(132, 136, Colour.Forest),
      fronds(48, 108, 24, Colour.Green),
      fronds(114, 108, 24, Colour.Forest),
      fronds(178, 108, 24, Colour.Green),
    ),
    places: SCATTERED,
    belong: ["duck", "duck", "duck"],
    odd: [
      odd("duck facing left", "follow the beaks", "This duck swims the other way!"),
      odd("duck with no wing", "check the wings", "This duck's wing is missing!"),
      odd("duck with a crest", "check the heads", "Only this duck has a crest!"),
    ],
  },
  {
    title: "Among the snowmen",
    backdrop: picture(
      band(14, 56, Colour.Purple),
      specks(17, Colour.White, 5),
      disc(200, 27, 7, Colour.Sand),
      edge(48, Colour.Grey, 120, 7),
      band(56, 96, Colour.Grey),
      ...[32, 110, 150].map((x) => fir(x, 29)),
      edge(88, Colour.Cyan, 160, 6),
      band(96, 136, Colour.Cyan),
      edge(124, Colour.White, 80, 6),
      band(132, 136, Colour.White),
    ),
    places: [...row(70, SIX), ...row(110, SIX)],
    belong: ["snowman", "snowman", "snowman"],
    odd: [
      odd("snowman with one arm", "check the arms", "This snowman has lost an arm!"),
      odd("snowman with no hat", "check the hats", "This snowman has lost his hat!"),
      odd("snowman with no nose", "check the faces", "This snowman has lost his nose!"),
    ],
  },
]
