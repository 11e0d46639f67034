import { recording } from "../../assets/demo"
import { bytesOf, maskOf, maskWhere } from "../../assets/pack"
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
import { sticker } from "../../assets/sticker"
import { Colour } from "../../engine/screen"
import type { Image } from "../../runtime"
import { BRAIN } from "./characters"
import { LEVELS, OVERVIEW } from "./words"

export const ROUNDS = bytesOf(LEVELS.map(({ rounds }) => rounds))
/** Where each level's results start in `progress`. The hats have one result for all three deals. */
export const FIRST_RESULT = bytesOf([3, 8, 14])
export const LEVEL_NAMES = LEVELS.map(({ name }) => name.toUpperCase())
export const ROUND_LABELS = ["1 2 3 4 5", "1 2 3 4 5 6", "3 in a row"]

/** Wraps each paragraph to the width of the screen. */
function page(title: string, paragraphs: string[]): ReturnType<typeof picture> {
  let y = 2
  const parts = paragraphs.map((paragraph, index) => {
    const lines = paragraph.match(/\S.{0,37}(?=\s|$)/g) ?? []
    const part = text(
      lines.join("\n"),
      6,
      y + 12,
      index === paragraphs.length - 1 ? Colour.Cyan : Colour.White,
    )
    y += lines.length * 10 + 1
    return part
  })
  if (y + 9 > 96) throw new Error(`The instructions for "${title}" do not fit their page`)
  return picture(text(title, 6, 1, Colour.Yellow), ...parts)
}

/** For the picker, then for each level. */
export const INSTRUCTIONS = [
  page(OVERVIEW.name, OVERVIEW.instructions),
  ...LEVELS.map(({ name, instructions }, index) => page(`Level ${index + 1}: ${name}`, instructions)),
]

export const PICKER = picture(
  rectangle(0, 0, 240, 136, Colour.Navy),
  rectangle(1, 18, 238, 105, Colour.Black),
  centred("PICK A LEVEL", 120, 1, Colour.Yellow, 2),
  centred("<> level    up/down round    A play", 120, 126, Colour.Grey),
)

const LITTLE_MAZE = `
  ggggggggggggggg
  gp..g.....g..yg
  ggg.g.ggg.g.ggg
  g...g...g.....g
  g.ggggg.ggggg.g
  g.......g...w.g
  ggggggggggggggg
`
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
  card(Colour.Forest, "Reach\nthe Exit", rectangle(7, 7, 60, 28, Colour.Black), sprite(LITTLE_MAZE, 7, 7, 4)),
  card(
    Colour.Purple,
    "Odd\nOne Out",
    stencil([8, 6, 58, 32], Colour.Yellow, (x, y) =>
      x > 40 && y > 15
        ? Math.abs(x - 49.5) + Math.abs(y - 24.5) < 7
        : Math.hypot((x % 21) - 7.5, (y % 18) - 6.5) < 6,
    ),
    stencil([46, 19, 24, 24], Colour.White, (x, y) => Math.abs(Math.hypot(x - 11.5, y - 11.5) - 10) < 1),
  ),
  card(
    Colour.Blue,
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

export const INTERLUDE = picture(
  rectangle(0, 0, 240, 136, Colour.Navy),
  rectangle(0, 118, 240, 2, Colour.Purple),
)
/** The height of a jump at each sixteenth of it. */
export const HOP = bytesOf(
  Array.from({ length: 16 }, (_, step) => Math.round((20 * step * (16 - step)) / 64)),
)

export const ENDING = picture(
  rectangle(0, 0, 240, 116, Colour.Navy),
  rectangle(0, 116, 240, 20, Colour.Purple),
  rectangle(100, 104, 40, 12, Colour.Yellow),
  text("1", 117, 107, Colour.Black),
  text("Bravo!", 22, 96, Colour.White),
  text("Hats off!", 182, 96, Colour.White),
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
export const FIREWORKS = [burst(0, 3), burst(1, 7), burst(4, 10), burst(7, 12), burst(10, 12)]
/** x, y and colour. */
export const FIREWORK_PLACES = bytesOf([
  ...[8, 10, Colour.Pink],
  ...[184, 44, Colour.Green],
  ...[32, 44, Colour.Cyan],
  ...[208, 10, Colour.Orange],
])

/** A round of each level. */
/** A round of each level. */
/** A round of each level. */
export const DEMO = recording(`
  -30 U2 -20 A2 -78 R12 U12 R12 D12 R60 U36 R12 D24 U24 L12 D36 L60 U12 L12 U12 L12 U12 R24 D12 R12 U12
  R36 D24 L12 U12 -75 U2 -20 R2 -20 A2 -84 UL18 -15 R25 -20 DR5 D24 -20 A2 -80 U2 -20 R2 -20 A2 -154 R2
  -30 L2 -25 A2 -70 A2 -70 A2 -70 A2 -70
`)
