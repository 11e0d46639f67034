import { type Part, centred, panel, picture, rectangle, sprite } from "../assets/picture"
import { tune } from "../assets/tune"
import { Colour, WIDTH } from "../engine/screen"
import {
  LANE_COUNT,
  LANE_PIXELS,
  LEAST_LANE_MM,
  MESSAGE_TOP,
  ROAD_HEIGHT,
  ROAD_LEFT,
  ROAD_TOP,
} from "./calibration-layout"

const ROAD_WIDTH = LANE_COUNT * LANE_PIXELS

const stripe = (x: number, width: number, colour: Colour, tops: number[]): Part[] =>
  tops.map((y) => rectangle(x, ROAD_TOP + y, width, 6, colour))

export const ROAD = picture(
  rectangle(ROAD_LEFT - 4, ROAD_TOP, ROAD_WIDTH + 8, ROAD_HEIGHT, Colour.White),
  rectangle(ROAD_LEFT, ROAD_TOP, ROAD_WIDTH, ROAD_HEIGHT, Colour.Slate),
  ...[-4, ROAD_WIDTH].flatMap((x) => stripe(ROAD_LEFT + x, 4, Colour.Red, [2, 14, 26, 38])),
  ...[1, 2].flatMap((line) => stripe(ROAD_LEFT + line * LANE_PIXELS - 1, 2, Colour.White, [2, 14, 26, 38])),
)

const CAR = `
  ..yrrrry..
  .rrrrrrrr.
  krrrwwrrrk
  krrrwwrrrk
  .rccccccr.
  .rbbbbbbr.
  .rrrwwrrr.
  .rrrwwrrr.
  .rrrwwrrr.
  krbbbbbbrk
  krrrwwrrrk
  .orrrrrro.
`
const TICK = `
  .......gg
  ......ggg
  .....ggg.
  gg..ggg..
  gggggg...
  .gggg....
  ..gg.....
`

/** These two are drawn from a lane's top left corner. */
export const CARD = picture(
  panel(15, 7, 38, 36, Colour.Black),
  panel(13, 5, 38, 36, Colour.White),
  sprite(CAR, 22, 11, 2),
)
export const MEASURED = picture(sprite(TICK, 23, 10, 2))

/** For each step. */
export const PROMPTS = [
  "Hold the card in the LEFT lane",
  "Now in the MIDDLE lane",
  "And in the RIGHT lane",
  "Saved. Slide the card to try it",
]
export const HINTS = [
  "A Measure    B Cancel",
  "A Measure    < Redo    B Cancel",
  "A Measure    < Redo    B Cancel",
  "A Done    < Redo",
]

/** For each `Problem`. */
export const PROBLEMS = [
  "",
  "There is nothing to measure yet",
  `Too close: lanes need ${LEAST_LANE_MM} mm or more`,
  "Go on the same way as before",
  "Too far: keep the road within 500 mm",
].map((words) => (words ? picture(centred(words, WIDTH / 2, MESSAGE_TOP, Colour.Orange)) : picture()))

/** For each `Steering`. */
export const SENSOR_WORDS = ["NO SENSOR", "", "NO CARD", "STUCK"]

export const REFUSED_SOUND = tune(90, "D4 A3:2")
export const SAVED_SOUND = tune(70, "C5 E5 G5 C6:2")
