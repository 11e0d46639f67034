import { bytesOf, maskOf } from "../../../assets/pack"
import { centred, panel, picture, rectangle, stencil, text } from "../../../assets/picture"
import { Colour } from "../../../engine/screen"
import { ADA, BEN, BLACK_HAT, BRAIN, CROWN, TINY_HAT, UNKNOWN_HAT, WHITE_HAT } from "../characters"
import { lettering, sticker } from "../stencils"

const boxes = [
  [3, 2],
  [2, 3],
  [2, 2],
  [3, 1],
  [1, 3],
  [4, 1],
  [1, 4],
]

function worldsWithin(blacks: number, whites: number): number {
  const whitesWorn = [0, 1, 1, 2, 1, 2, 2, 3]
  return whitesWorn.reduce(
    (worlds, worn, world) => (worn <= whites && 3 - worn <= blacks ? worlds | (1 << world) : worlds),
    0,
  )
}

export const BOX_COUNT = boxes.length
/** For each box, the classic's first: its black hats, its white hats, and the worlds that they allow. */
export const BOXES = bytesOf(
  boxes.flatMap(([blacks, whites]) => [blacks, whites, worldsWithin(blacks, whites)]),
)

export const NAMES = ["Ada", "Ben"]
export const COLOUR_NAMES = ["black", "white"]
export const PEOPLE = [ADA, BEN, BRAIN].map((art) => sticker(art))
export const HAT_ART = [BLACK_HAT, WHITE_HAT, UNKNOWN_HAT, CROWN].map((art) => sticker(art))
export const SMALL_HAT = maskOf(TINY_HAT)

/** Folds that are drawn further back towards the wall. */
const curtain = (wall: number, inwards: number): ReturnType<typeof picture> =>
  picture(
    ...[72, 60, 40].flatMap((drop, fold) => [
      rectangle(wall + inwards * fold * 5, 14, 5, drop, Colour.Brown),
      rectangle(wall + inwards * fold * 5 + (inwards < 0 ? 1 : 0), 14, 4, drop - 1, Colour.Red),
    ]),
  )

export const STAGE = picture(
  rectangle(0, 14, 240, 72, Colour.Blue),
  curtain(0, 1),
  curtain(235, -1),
  rectangle(0, 86, 240, 15, Colour.Slate),
  rectangle(0, 101, 240, 35, Colour.Navy),
  panel(87, 16, 66, 23, Colour.Orange),
  centred("Dealt from", 120, 18, Colour.Black),
  centred("Ada", 44, 92, Colour.White),
  centred("Ben", 196, 92, Colour.White),
)

/** Not knowing, and knowing. The purple badge is for the statement's number. */
export const BUBBLES = [
  ["I don't", "know mine."],
  ["I know", "mine!"],
].map((lines) =>
  picture(
    panel(0, 0, 80, 22, Colour.White),
    stencil([56, 22, 7, 7], Colour.White, (x, y) => x + y < 7),
    rectangle(3, 5, 11, 11, Colour.Purple),
    ...lines.map((line, row) => lettering(line, 17, 2 + row * 10, Colour.Black)),
  ),
)

export const CHOICES = picture(
  text("Mine is", 14, 114, Colour.White),
  panel(68, 109, 48, 18, Colour.Grey),
  panel(69, 110, 46, 16, Colour.Black),
  centred("BLACK", 92, 114, Colour.White),
  panel(124, 109, 48, 18, Colour.White),
  centred("WHITE", 148, 114, Colour.Black),
  text("A:answer", 186, 114, Colour.Grey),
)
