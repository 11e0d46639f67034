import { recording } from "../../assets/demo"
import { bytesOf, maskOf, maskWhere } from "../../assets/pack"
import { type Part, centred, disc, panel, picture, rectangle, stencil, text } from "../../assets/picture"
import { Colour } from "../../engine/screen"
import type { Image } from "../../runtime"
import { BRAIN } from "./characters"
import { MAZE_LEGEND } from "./maze/sprites"
import { lettering, sticker } from "./stencils"
import { LEVELS, OVERVIEW } from "./words"

export const ROUNDS = bytesOf(LEVELS.map(({ rounds }) => rounds))
/** Where each level's results start in `progress`. The hats have one result for all three deals. */
export const FIRST_RESULT = bytesOf([3, 8, 14])
export const LEVEL_NAMES = LEVELS.map(({ name }) => name.toUpperCase())
export const ROUND_LABELS = ["1 2 3 4 5", "1 2 3 4 5 6", "3 in a row"].map((label) =>
  picture(lettering(label, 41 - label.length * 3, 0, Colour.White)),
)
/** The colour of each level's card, in the picker and before a round. */
export const LEVEL_COLOURS = bytesOf([Colour.Forest, Colour.Purple, Colour.Blue])

const ILLUSTRATION_HEIGHT = 21

/** Wraps each paragraph to the width of the screen. The last one, the controls, stands at the foot. */
function page(title: string, paragraphs: string[], illustration: Part = []): ReturnType<typeof picture> {
  const blocks = paragraphs.map((paragraph) => paragraph.match(/\S.{0,37}(?=\s|$)/g) ?? [])
  const controls = blocks.pop() ?? []
  const foot = 96 - controls.length * 10
  let y = 11
  const parts = blocks.map((lines) => {
    const top = y + 2
    y = top + lines.length * 10
    return text(lines.join("\n"), 6, top, Colour.White)
  })
  if (y > foot - (illustration.length ? ILLUSTRATION_HEIGHT : 0))
    throw new Error(`The instructions for "${title}" do not fit their page`)
  return picture(
    text(title, 6, 1, Colour.Yellow),
    ...parts,
    illustration,
    text(controls.join("\n"), 6, foot, Colour.Cyan),
  )
}

/** Rows of squares, with the last but one round and circled. */
function oddExample(left: number, top: number, rows: number, columns: number, colour: Colour): Part {
  const count = rows * columns
  return picture(
    ...Array.from({ length: count }, (_, place) => {
      const [x, y] = [left + (place % columns) * 23, top + Math.floor(place / columns) * 18]
      if (place !== count - 2) return rectangle(x - 5, y - 5, 10, 10, colour)
      const isRing = (dx: number, dy: number): boolean => Math.abs(Math.hypot(dx - 9.5, dy - 9.5) - 9) < 0.8
      return picture(disc(x, y, 6, colour), stencil([x - 10, y - 10, 20, 20], Colour.White, isRing))
    }),
  )
}

/** For the picker, then for each level. */
export const INSTRUCTIONS = [
  page(OVERVIEW.name, [...OVERVIEW.instructions, OVERVIEW.controls]),
  ...LEVELS.map(({ name, instructions, controls }, index) =>
    page(
      `Level ${index + 1}: ${name}`,
      [...instructions, controls],
      [MAZE_LEGEND, oddExample(74, 74, 1, 5, Colour.Orange)][index],
    ),
  ),
]

export const PICKER = picture(
  rectangle(0, 0, 240, 136, Colour.Navy),
  ...[3, 83, 163].map((x) => rectangle(x, 20, 74, 100, Colour.Black)),
  centred("PICK A LEVEL", 120, 1, Colour.Yellow, 2),
  centred("<> level    up/down round    A play", 120, 126, Colour.Grey),
)

/** Passages, each as x, y, width and height in tiles. */
const LITTLE_MAZE =
  "1 1 5 1, 3 1 1 3, 1 3 3 1, 1 3 1 3, 5 3 5 1, 5 3 1 3, 1 5 7 1, 7 1 7 1, 9 1 1 5, 9 5 5 1, 11 3 3 1, 13 3 1 3"
    .split(", ")
    .map((passage) => passage.split(" ").map(Number))
const tiles = ([x, y, width, height]: number[], colour: Colour): Part =>
  rectangle(7 + x * 4, 7 + y * 4, width * 4, height * 4, colour)
const card = (colour: Colour, name: string, ...art: Part[]): ReturnType<typeof picture> =>
  picture(
    rectangle(0, 0, 74, 43, colour),
    ...art,
    ...name.split("\n").map((line, index) => centred(line, 37, 47 + index * 10, Colour.White)),
  )
const topHat = (x: number, y: number, colour: Colour): Part =>
  picture(
    rectangle(x + 4, y, 12, 16, colour),
    rectangle(x, y + 16, 20, 3, colour),
    rectangle(x + 4, y + 12, 12, 3, Colour.Red),
  )

export const CARD_ART = [
  card(
    LEVEL_COLOURS[0],
    "Reach\nthe Exit",
    tiles([0, 0, 15, 7], Colour.Green),
    ...LITTLE_MAZE.map((passage) => tiles(passage, Colour.Black)),
    tiles([1, 1, 1, 1], Colour.Pink),
    tiles([13, 1, 1, 1], Colour.Yellow),
    tiles([11, 3, 1, 1], Colour.White),
  ),
  card(LEVEL_COLOURS[1], "Odd\nOne Out", oddExample(14, 13, 2, 3, Colour.Yellow)),
  card(
    LEVEL_COLOURS[2],
    "The\nHats",
    topHat(4, 17, Colour.Black),
    topHat(27, 8, Colour.Grey),
    topHat(50, 17, Colour.White),
    text("?", 35, 11, Colour.Black),
  ),
]

export const COVER = picture(
  rectangle(0, 0, 96, 72, Colour.Purple),
  disc(48, 44, 26, Colour.Blue),
  rectangle(0, 62, 96, 10, Colour.Navy),
  sticker(BRAIN, 30, 35),
  topHat(38, 19, Colour.Black),
  text("?", 8, 30, Colour.Yellow, 2),
  text("?", 18, 8, Colour.Cyan, 2),
  text("!", 68, 6, Colour.Green, 2),
  text("?", 78, 30, Colour.Orange, 2),
)

export const BAR = picture(
  rectangle(0, 0, 240, 14, Colour.Black),
  stencil([2, 3, 9, 8], Colour.Grey, (x, y) => {
    const off = Math.abs(x - 4)
    return y < 5 ? off <= y : off < 4 && off > 0
  }),
)

export const BANNER = picture(
  panel(2, 0, 236, 40, Colour.Yellow),
  panel(3, 1, 234, 38, Colour.Navy),
  text("A: next\nUp: levels", 168, 18, Colour.Grey),
)

export const SMALL_STAR = maskOf(`
  ....#....
  ....#....
  ...###...
  #########
  .#######.
  ..#####..
  ..#####..
  .###.###.
  .#.....#.
`)

export const BIG_STAR = maskWhere(18, 18, (x, y) => {
  const [dx, dy] = [x - 8.5, 9.5 - y]
  const sides = [0, 1, 2, 3, 4].map((side) => ((side + 0.5) * 2 * Math.PI) / 5)
  return sides.filter((angle) => -dx * Math.sin(angle) - dy * Math.cos(angle) > 3.6).length < 2
})

const boards = (top: number): Part =>
  picture(
    rectangle(0, top, 240, 3, Colour.Orange),
    rectangle(0, top + 3, 240, 2, Colour.Brown),
    rectangle(0, top + 5, 240, 131 - top, Colour.Black),
  )

export const INTERLUDE = picture(rectangle(0, 56, 240, 62, Colour.Navy), boards(118))
/** The height of a jump at each sixteenth of it. */
export const HOP = bytesOf(
  Array.from({ length: 16 }, (_, step) => Math.round((20 * step * (16 - step)) / 64)),
)

const cheer = (words: string, x: number, tailX: number): Part =>
  picture(
    panel(x, 84, words.length * 6 + 5, 13, Colour.White),
    rectangle(tailX, 92, 3, 2, Colour.White),
    text(words, x + 3, 87, Colour.Black),
  )

export const ENDING = picture(
  rectangle(0, 0, 240, 116, Colour.Navy),
  boards(116),
  rectangle(98, 104, 44, 12, Colour.Purple),
  rectangle(96, 104, 48, 2, Colour.Yellow),
  text("1", 117, 108, Colour.White),
  cheer("Bravo!", 16, 57),
  cheer("Hats off!", 180, 177),
  text("A: finish", 180, 124, Colour.Grey),
  stencil([90, 123, 9, 9], Colour.Yellow, (x, y) => SMALL_STAR.get(x, y) === 1),
)
/** For one, two and three stars. */
export const VERDICTS = ["WELL DONE!", "BRILLIANT!", "GENIUS!"]

function burst(from: number, to: number): Image {
  return maskWhere(24, 24, (x, y) => {
    const distance = Math.hypot(x - 11.5, y - 11.5)
    return (
      distance >= from &&
      distance < to &&
      Math.abs(Math.sin(5 * Math.atan2(y - 11.5, x - 11.5))) * distance < 4
    )
  })
}
export const FIREWORKS = [burst(0, 6), burst(4, 10), burst(9, 12)]
/** x, y and colour. */
export const FIREWORK_PLACES = bytesOf([
  ...[8, 16, Colour.Pink],
  ...[184, 48, Colour.Green],
  ...[32, 48, Colour.Cyan],
  ...[208, 16, Colour.Orange],
])

/** A round of each level. */
export const DEMO = recording(`
  -30 U2 -20 A2 -78 R12 U12 R12 D12 R60 U36 R12 D24 U24 L12 D36 L60 U12 L12 U12 L12 U12 R24 D12 R12 U12
  R36 D24 L12 U12 -75 U2 -20 R2 -20 A2 -84 UL18 -15 R25 -20 DR5 D24 -20 A2 -80 U2 -20 R2 -20 A2 -154 R2
  -30 L2 -25 A2 -70 A2 -70 A2 -70 A2 -70
`)
